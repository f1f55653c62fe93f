import { say } from '#engine/message.ts';
import type { TableEvent } from '#engine/table.ts';
import { plain } from '#engine/words.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { Moment } from '#log/types.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { isSuperseded } from '#play/passings.ts';
import { isRedone } from '#play/redone.ts';
import { isPlayed, stepOf } from '#play/step.ts';
import { describeOverrides, sentencesOf } from '#play/story.ts';

/** The commits of one run, or one commit that belongs to none. */
export type Episode = readonly Entry[];

export const firstOf = (episode: Episode): Entry => episode[0] as Entry;
export const lastOf = (episode: Episode): Entry => episode.at(-1) as Entry;

/** Where a run is filed: at its last answer, so that one that was parked comes after what was played meanwhile. */
export function endOf(episode: Episode): Entry {
  // A long history has too many steps to validate.
  return episode.findLast(({ commit }) => Object(commit.step).answer) ?? firstOf(episode);
}

/** What a commit's run wrote on the thread of its table, as far as that is open. */
export function leftAtTable(library: OpenThreads, { commit: { thread, run = '' } }: Entry): readonly Entry[] {
  const tables = library.characters.get(thread)?.state.tables ?? [thread];
  return [...tables].flatMap((id) => library.tables.get(id)?.runs.get(run) ?? []);
}

/** The date that a commit left its table on. What the passing of time did to a character belongs to the new one. */
export function dayAfter(library: OpenThreads, entry: Entry): number {
  const { step, thread, when, drops } = entry.commit;
  const atTable = (drops || !step) && library.characters.has(thread) ? leftAtTable(library, entry) : [];
  const settling = atTable.find(({ commit }) => commit.drops)?.commit;
  if (settling) return library.tableOf(settling.thread).stateBy(settling.order).day;
  const events = atTable.flatMap(({ events }) => events as readonly TableEvent[]);
  return events.findLast((event) => event.type === 'table.date-set')?.to ?? when.day;
}

export function whenOf(library: OpenThreads, episode: Episode): Moment {
  const end = endOf(episode);
  return { ...end.commit.when, day: dayAfter(library, end) };
}

export function episodeOf(thread: Thread<unknown>, entry: Entry): Episode {
  const run = thread.runs.get(entry.commit.run ?? '') ?? [entry];
  // What was undone and then redone is there twice, and shows once, without the tries that came before.
  const isCopied = (each: Entry): boolean => thread.struck(each) !== undefined && isRedone(thread, each);
  const redone = run.findLastIndex(isCopied);
  return run.filter((each, index) => index > redone || !thread.struck(each));
}

/** The episode that is filed at a commit, if one is. Retractions show only as what they struck. */
export function episodeFrom(thread: Thread<unknown>, entry: Entry): Episode[] {
  const episode = episodeOf(thread, entry);
  return endOf(episode) === entry && !entry.commit.retracts && !episode.every((each) => isSuperseded(thread, each))
    ? [episode]
    : [];
}

/** A thread's episodes in the order they ended. */
export function episodesOf(thread: Thread<unknown>): Episode[] {
  return thread.entries.flatMap((entry) => episodeFrom(thread, entry));
}

export const holds = (episode: Episode, type: string): boolean =>
  episode.some(({ events }) => events.some((event) => event.type === type));

/** Another's run that left only bookkeeping here. */
export function isSilent(library: OpenThreads, episode: Episode): boolean {
  return episode.every((entry) => !entry.commit.step && sentencesOf(library, entry).length === 0);
}

const hasDice = (episode: Episode): boolean => episode.some((entry) => stepOf(entry)?.answer?.faces);

// Typed values are `-set` events, which name the value they saw when there was one.
const replacesValue = ({ events }: Entry): boolean =>
  events.some((event) => event.type.endsWith('-set') && event.type !== 'table.date-set' && 'from' in event);

/** A rule may set a value too, as when a game session's end refreshes fate points. */
const isTyped = (entry: Entry): boolean =>
  stepOf(entry) !== undefined && (!isPlayed(entry) || entry.events.every(({ type }) => /-(set|removed)$/.test(type)));

const KINDS = {
  roll: hasDice,
  note: (episode) =>
    episode.some(({ events }) => events.some(({ type }) => type === 'character.noted' || type.startsWith('note.'))),
  naming: (episode) => holds(episode, 'table.scene-named'),
  override: (episode) => episode.some((entry) => describeOverrides(stepOf(entry) ?? {}).length > 0),
  correction: (episode) => episode.some(replacesValue) && !hasDice(episode) && episode.every(isTyped),
  struck: (episode, thread) => episode.some((entry) => thread.struck(entry)),
} satisfies Record<string, (episode: Episode, thread: Thread<unknown>) => boolean>;

export type Kind = keyof typeof KINDS;

export function isKind(thread: Thread<unknown>, episode: Episode, kind: Kind): boolean {
  return KINDS[kind](episode, thread);
}

const searchTexts = new WeakMap<Entry, string>();

function searchTextOf(library: OpenThreads, entry: Entry): string {
  let text = searchTexts.get(entry);
  if (text === undefined) {
    const { title, calledFor, shown, upshot } = stepOf(entry) ?? {};
    const words = [title, calledFor, shown?.title, shown?.result, say(upshot?.text), say(upshot?.detail)];
    text = plain([...words, ...sentencesOf(library, entry)].join(' '));
    searchTexts.set(entry, text);
  }
  return text;
}

/** Tests whether an episode or its date has all these words, in any order, case or accent. */
export function matcher(library: OpenThreads, thread: string, search: string): (episode: Episode) => boolean {
  const words = plain(search).split(' ').filter(Boolean);
  const { calendar } = library.gameOf(thread);
  const dates = new Map<number, string>();
  return (episode) => {
    const { day } = whenOf(library, episode);
    const date = dates.get(day) ?? plain(calendar.format(day));
    dates.set(day, date);
    return words.every(
      (word) => date.includes(word) || episode.some((entry) => searchTextOf(library, entry).includes(word)),
    );
  };
}

export interface Row {
  readonly kind: 'session' | 'date' | 'episode';
  readonly episode: Episode;
  readonly when: Moment;
}

/** Episodes with a heading wherever the game session or the date changes. A heading holds the episode under it. */
export function grouped(episodes: readonly Episode[], dated: (episode: Episode) => Moment): Row[] {
  const rows: Row[] = [];
  let above: Moment | undefined;
  for (const episode of episodes) {
    const when = dated(episode);
    if (when.session !== above?.session) rows.push({ kind: 'session', episode, when });
    if (when.session !== above?.session || when.day !== above.day) rows.push({ kind: 'date', episode, when });
    rows.push({ kind: 'episode', episode, when });
    above = when;
  }
  return rows;
}
