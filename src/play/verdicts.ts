import { requestClaim } from '#engine/character.ts';
import type { Message } from '#engine/message.ts';
import { isShared, type RollShown } from '#engine/shared-table.ts';
import { capitalised } from '#engine/words.ts';
import { byOrder } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import { askingsIn } from './askings.ts';
import { KEPT } from './loader.ts';
import type { OpenThreads } from './open-threads.ts';
import { sayNamed } from './people.ts';
import { isRedone } from './redone.ts';
import { stepOf } from './step.ts';

// How rolls came out is read from the table's thread alone, so no two phones are told different things.

type Shown = RollShown & { readonly entry: Entry };

export const isShown = (event: LogEvent): event is RollShown => event.type === 'table.roll-shown';

/** What a commit told the table of a roll. */
export const tellShown = (threads: OpenThreads, { commit, events }: Entry): string[] =>
  events.filter(isShown).map((event) => threads.modelOf(commit.thread).tell(event));

const shownIn = (table: Thread<unknown>, entry: Entry): RollShown | undefined => table.eventsOf(entry).find(isShown);

/** The last word on each recent run, newest first, with the commit that holds it. */
export function latestVerdicts(table: Thread<unknown>): Shown[] {
  const runs = new Set<string | undefined>();
  return table.entries
    .slice(-KEPT)
    .toReversed()
    .flatMap((entry) => {
      const { run } = entry.commit;
      const shown = !runs.has(run) && shownIn(table, entry);
      if (shown) runs.add(run);
      return shown ? { ...shown, entry } : [];
    });
}

/** The same for this game session, with the rolls that were undone, which a table would have seen too. */
export function latestRolls(table: Thread<unknown>, session: number): (Shown & { readonly isUndone: boolean })[] {
  const undone = table.entries
    .slice(-KEPT)
    .filter((entry) => table.struck(entry) === 'undone' && !isRedone(table, entry))
    .flatMap((entry) => entry.events.filter(isShown).map((shown) => ({ ...shown, entry, isUndone: true })));
  return [...latestVerdicts(table).map((shown) => ({ ...shown, isUndone: false })), ...undone]
    .filter(({ entry }) => entry.commit.when.session === session)
    .sort((a, b) => byOrder(b.entry.commit, a.entry.commit));
}

/** Who rolled what. The gamemaster rolls for others, whom the title names. */
export function nameRoll(threads: OpenThreads, { name, title, entry }: Shown): string {
  const what = sayNamed(threads, title, entry);
  return typeof name === 'string' ? `${name} rolled ${what}` : capitalised(what);
}

/** This scene's latest roll against a character, until they have rolled again in knowledge of it. */
export function outcomeFor(threads: OpenThreads, character: string): Shown | undefined {
  const [thread, table] = [threads.character(character), threads.tableOf(character)];
  const shown = latestVerdicts(table).find(({ concerns }) => concerns?.includes(character));
  if (!shown || shown.entry.commit.when.scene !== table.state.scene) return undefined;
  const rolled = thread.entries.findLast((entry) => !thread.struck(entry) && stepOf(entry)?.answer?.faces);
  return ((rolled && stepOf(rolled)?.saw?.[table.id]) ?? 0) < shown.entry.commit.order ? shown : undefined;
}

/** What the table was told that a commit's run was, even if it has been undone since. */
export function titleOfRun(threads: OpenThreads, { commit: { thread, run = '' } }: Entry): Message | undefined {
  return (threads.thread(thread).runs.get(run) ?? []).flatMap(({ events }) => events).findLast(isShown)?.title;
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
