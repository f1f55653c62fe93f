import { sum } from '#dice/dice.ts';
import type { Step } from '#engine/step.ts';
import { plain } from '#engine/words.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { Moment } from '#log/types.ts';
import type { AnyThread, OpenThreads } from '#play/open-threads.ts';
import type { Line } from '#play/outline.ts';
import { isRedone } from '#play/redo.ts';
import { stepOf } from '#play/step.ts';
import { describeOverrides, sentencesOf } from '#play/story.ts';

/** The commits of one run, or one commit that belongs to none. */
export type Episode = readonly Entry[];

export const firstOf = (episode: Episode): Entry => episode[0] as Entry;
export const lastOf = (episode: Episode): Entry => episode.at(-1) as Entry;

/** A run belongs to the date on which it began. */
export const whenOf = (episode: Episode): Moment => firstOf(episode).commit.when;

export function episodeOf(thread: Thread<unknown>, entry: Entry): Episode {
  const run = thread.runs.get(entry.commit.run ?? '') ?? [entry];
  // What was undone and then redone is there twice, and shows once, without the tries that came before.
  const isCopied = (each: Entry): boolean => thread.struck(each) !== undefined && isRedone(thread, each);
  const redone = run.findLastIndex(isCopied);
  return run.filter((each, index) => index > redone || !thread.struck(each));
}

/** The episode that a commit begins, if it does. Retractions show only as what they struck. */
export function episodeFrom(thread: Thread<unknown>, entry: Entry): Episode[] {
  const episode = episodeOf(thread, entry);
  return episode[0] === entry && !entry.commit.retracts ? [episode] : [];
}

/** A thread's episodes in the order they began. */
export function episodesOf(thread: Thread<unknown>): Episode[] {
  return thread.entries.flatMap((entry) => episodeFrom(thread, entry));
}

const holds = (episode: Episode, type: string): boolean =>
  episode.some(({ events }) => events.some((event) => event.type === type));

/** The thread whose run it is, if this phone holds that far back in it. */
export function ownerOf(library: OpenThreads, { commit: { run = '' } }: Entry): AnyThread | undefined {
  return library.threads.find(({ runs }) => runs.get(run)?.some(stepOf));
}

/** Another's run is named for its owner and not for its title, which may be a secret. */
function titleOfEcho(library: OpenThreads, echo: Entry): string {
  const owner = ownerOf(library, echo);
  if (!owner) return 'From someone who is not on this phone';
  if (library.characters.get(owner.id)?.state.isNotebook) return 'At the table';
  return library.tables.has(owner.id) ? 'From the table' : `From ${owner.state.name}’s turn`;
}

const UNTITLED = { echo: 'From another’s turn', branch: 'What if', beginning: 'The beginning' };

export function titleOf(library: OpenThreads, episode: Episode): string {
  const first = firstOf(episode);
  const title = stepOf(first)?.title;
  if (title !== undefined || first.commit.run) return title ?? titleOfEcho(library, first);
  return UNTITLED[holds(episode, 'character.branched') ? 'branch' : 'beginning'];
}

/** The same for a line of a thread's outline, whose commit may not be open. */
export function titleOfLine(library: OpenThreads, id: string, [commit, , , title]: Line): string {
  const thread = library.thread(id);
  const entry = thread.entry(commit);
  if (entry) return titleOf(library, episodeOf(thread, entry));
  return typeof title === 'string' ? title : UNTITLED[title.sort];
}

/** A step's roll or choice on one line: `Hold Chaos back: Success (12)`. */
export function tellStep({ answer, shown }: Step, title: string): string | undefined {
  const total = answer?.faces && (answer.override?.total ?? sum(answer.faces) + (shown?.plus ?? 0));
  const rolled = total === undefined ? undefined : String(total).replace('-', '−');
  const result = shown?.result && rolled ? `${shown.result} (${rolled})` : (shown?.result ?? rolled);
  if (!shown || !result) return undefined;
  return shown.title === title ? result : `${shown.title}${shown.title.endsWith('?') ? '' : ':'} ${result}`;
}

const hasDice = (episode: Episode): boolean => episode.some((entry) => stepOf(entry)?.answer?.faces);

// Typed values are `-set` events, which name the value they saw when there was one.
const replacesValue = ({ events }: Entry): boolean =>
  events.some((event) => event.type.endsWith('-set') && event.type !== 'table.date-set' && 'from' in event);

const KINDS = {
  roll: hasDice,
  note: (episode) =>
    episode.some(({ events }) => events.some(({ type }) => type === 'character.noted' || type.startsWith('note.'))),
  naming: (episode) => holds(episode, 'table.scene-named'),
  override: (episode) => episode.some((entry) => describeOverrides(stepOf(entry) ?? {}).length > 0),
  correction: (episode) => episode.some(replacesValue) && !hasDice(episode),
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
    const { title, shown } = stepOf(entry) ?? {};
    text = plain([title, shown?.title, shown?.result, ...sentencesOf(library, entry)].join(' '));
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
    const { day } = whenOf(episode);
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
}

/** Episodes with a heading wherever the game session or the date changes. A heading holds the episode under it. */
export function grouped(episodes: readonly Episode[], dated = whenOf): Row[] {
  const rows: Row[] = [];
  let above: Moment | undefined;
  for (const episode of episodes) {
    const when = dated(episode);
    if (when.session !== above?.session) rows.push({ kind: 'session', episode });
    if (when.session !== above?.session || when.day !== above.day) rows.push({ kind: 'date', episode });
    rows.push({ kind: 'episode', episode });
    above = when;
  }
  return rows;
}
