import { TIME } from '#engine/footprint.ts';
import type { SharedEvent } from '#engine/shared-table.ts';
import type { TableEvent } from '#engine/table.ts';
import { listed } from '#engine/words.ts';
import type { Entry } from '#log/thread.ts';
import type { Conflict } from './conflicts.ts';
import { footprintOf } from './footprints.ts';
import type { OpenThreads } from './open-threads.ts';
import { causesOf, counts, DATE_SET, daysIn, holds } from './passings.ts';
import { isMine, personBehind } from './people.ts';
import { conflictsOf } from './resolution.ts';
import { requestsIn, sequelOf } from './sequels.ts';
import { stepOf } from './step.ts';
import { ownSentencesOf } from './story.ts';

/** Something that another person has done, which would otherwise pass unseen. */
export interface News {
  readonly from: string;
  readonly sentences: readonly string[];
  /** The run of this person's that it answers. */
  readonly answers?: string;
}

function answersIn(threads: OpenThreads, entry: Entry, from: string): News[] {
  const table = threads.tableOf(entry.commit.thread);
  return (entry.events as SharedEvent[]).flatMap((event) => {
    if (event.type !== 'table.request-settled') return [];
    const requestIn = (each: Entry) => requestsIn(each).find(({ id }) => id === event.id);
    const sent = table.entries.findLast(requestIn);
    const request = sent && isMine(threads, sent) && requestIn(sent);
    if (!request) return [];
    const made: SharedEvent = { type: 'table.request-made', request };
    const sentences = [threads.modelOf(table.id).tell(made), ...sequelOf(threads, table.id, request)];
    return { from, sentences, answers: sent.commit.run };
  });
}

/** What someone else's Undo took back of the table's own runs, or of this person's sheet. */
function undoneBy(threads: OpenThreads, entry: Entry): News[] {
  const thread = threads.thread(entry.commit.thread);
  const isSeen = threads.tables.has(thread.id) || threads.plays(thread.id);
  const from = isSeen && !isMine(threads, entry) && personBehind(threads, entry);
  const taken = (entry.commit.retracts ?? []).flatMap((id) => thread.entry(id) ?? []);
  const titles = taken.flatMap((each) => stepOf(each)?.title ?? []);
  return from && titles.length > 0 ? [{ from, sentences: [`Undone: ${listed(titles)}.`] }] : [];
}

/** What some days did to this person's sheet, with the date that they came to and who moved it. */
export function restIn(threads: OpenThreads, entry: Entry): News[] {
  const { thread, step } = entry.commit;
  const [days, table] = [daysIn(entry.commit), threads.tableOf(thread)];
  if (!days || step || !threads.plays(thread) || !counts(threads.thread(thread), entry)) return [];
  const mover = causesOf(entry.commit).flatMap((id) => table.entry(id) ?? [])[0] ?? entry;
  const from = !isMine(threads, mover) && personBehind(threads, mover);
  const date: TableEvent = { type: 'table.date-set', from: days.to, to: Math.max(days.to, table.state.day) };
  return from ? [{ from, sentences: [threads.modelOf(table.id).tell(date), ...ownSentencesOf(threads, entry)] }] : [];
}

/** A date that clashes with another phone's is not simply the date. */
function tellClash(threads: OpenThreads, entry: Entry): string[] | undefined {
  const table = holds(entry, DATE_SET) ? threads.tableOf(entry.commit.thread) : undefined;
  const isIn = ({ kind, sides }: Conflict): boolean => kind === 'clash' && sides.flat().includes(entry);
  if (!table || !conflictsOf(threads, table.id).some(isIn)) return undefined;
  const date = threads.gameOf(table.id).calendar.format(table.state.day);
  return [`Two phones moved the date. Until that is settled, it is ${date}.`];
}

/** Of a commit that has just arrived: an answer to what this person sent or called, a note, time moved, their sheet changed, or an Undo. */
export function newsIn(threads: OpenThreads, entry: Entry): News[] {
  const { thread, run, undo } = entry.commit;
  if (undo) return undoneBy(threads, entry);
  if (daysIn(entry.commit) && !entry.commit.step) return restIn(threads, entry);
  const from = run && !isMine(threads, entry) && !threads.thread(thread).struck(entry) && personBehind(threads, entry);
  if (!from) return [];
  const isTables = threads.tables.has(thread);
  const isNote = entry.events.some(({ type }) => type === 'note.written');
  if (isNote && (isTables || threads.plays(thread)))
    return [{ from, sentences: [`A note for ${isTables ? 'the table' : 'you'}:`, ...ownSentencesOf(threads, entry)] }];
  const isNews = isTables
    ? footprintOf(threads, entry).some(({ key, kind }) => key === TIME && kind !== 'read') ||
      entry.commit.drops !== undefined ||
      (threads.isGamemasterAt(thread) && entry.events.some((event) => 'skipped' in event))
    : threads.plays(thread);
  const sentences = isNews ? (tellClash(threads, entry) ?? ownSentencesOf(threads, entry)) : [];
  return [...(sentences.length > 0 ? [{ from, sentences }] : []), ...(isTables ? answersIn(threads, entry, from) : [])];
}
