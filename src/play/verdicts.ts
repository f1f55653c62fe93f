import { requestClaim } from '#engine/character.ts';
import { isShared, type RollShown } from '#engine/shared-table.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import { askingsIn } from './askings.ts';
import { KEPT } from './loader.ts';
import type { OpenThreads } from './open-threads.ts';

// How rolls came out is read from the table's thread alone, so no two phones are told different things.

const isShown = (event: LogEvent): event is RollShown => event.type === 'table.roll-shown';

const shownIn = (table: Thread<unknown>, entry: Entry): RollShown | undefined => table.eventsOf(entry).find(isShown);

/** The last word on each recent run, newest first, with the scene that it was in. */
export function latestVerdicts(table: Thread<unknown>): (RollShown & { readonly scene: number })[] {
  const runs = new Set<string | undefined>();
  return table.entries
    .slice(-KEPT)
    .toReversed()
    .flatMap((entry) => {
      const { run, when } = entry.commit;
      const shown = !runs.has(run) && shownIn(table, entry);
      if (shown) runs.add(run);
      return shown ? { ...shown, scene: when.scene } : [];
    });
}

/** How the roll came out that a character's step was asked to oppose, once the asking phone has said. */
export function verdictAfter(threads: OpenThreads, { commit: { thread, claims } }: Entry): RollShown | undefined {
  const isAnswer = claims?.some((claim) => claim.startsWith(requestClaim('')));
  const table = isAnswer && threads.tables.get(threads.characters.get(thread)?.state.table ?? '');
  if (!table || !isShared(table.state)) return undefined;
  const asked = table.entries.findLast((entry) => askingsIn(entry).some(({ claim }) => claims?.includes(claim)));
  const run = (asked && !table.struck(asked) && table.runs.get(asked.commit.run ?? '')) || [];
  return run
    .slice(run.indexOf(asked as Entry) + 1)
    .map((entry) => shownIn(table, entry))
    .find((shown) => shown?.concerns?.includes(thread));
}
