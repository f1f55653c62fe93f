import { onTestFinished, vi } from 'vitest';
import type { Library } from '#play/library.ts';
import type { Stage } from '#test/scenarios/runner/stage.ts';
import { MAGE } from '#test/support/mages.ts';
import { seated } from '#test/support/remote.ts';

/** A gamemaster and two players with no relay, whose threads are carried from phone to phone one at a time. */
export async function threeApart(prepare) {
  // The log's order goes by the clock, so that moves only when something is sent.
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  const { devices, gamemaster, table, villain, hers, his, catchUp } = await seated(MAGE, MAGE);
  for (const stage of [hers, his]) await prepare(stage);
  await catchUp();
  for (const device of devices) device.disconnect();

  const routes = devices.flatMap((to) =>
    devices.flatMap((from) =>
      [table, hers.owner, his.owner]
        .filter((thread) => from !== to && [from, to].every(({ library }) => library.find(thread)))
        .map((thread) => ({ from, to, thread })),
    ),
  );
  async function send({ from, to, thread }): Promise<number> {
    vi.setSystemTime(Date.now() + 1000);
    const fresh = await to.library.merge(await from.store.read(thread));
    await to.followedThrough();
    return fresh.length;
  }
  async function sync(): Promise<void> {
    let sent = 0;
    for (const route of routes) sent += await send(route);
    if (sent > 0) await sync();
  }
  const tell = (from: Stage, to: Stage, thread = table) => send({ from: from.phone, to: to.phone, thread });
  return { gamemaster: gamemaster.stage(villain), players: [hers, his], routes, send, tell, sync };
}

/** The end of some threads, for whoever has to read a failure. */
export function storyOf(library: Library, threads: readonly string[]): string {
  const lines = threads.flatMap((id) =>
    library
      .thread(id)
      .entries.slice(-Number(process.env.STORY ?? 12))
      .map((entry) => {
        const { id: commit, writer, when, claims, retracts, drops } = entry.commit;
        const struck = library.thread(id).struck(entry);
        return `   ${commit} writer ${writer} ${JSON.stringify({ day: when.day, struck, claims, retracts, drops, events: entry.events })}`;
      }),
  );
  return `\n${lines.join('\n')}\n`;
}
