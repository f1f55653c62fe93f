import type { Character } from '#engine/character.ts';
import type { Figures } from '#engine/figures.ts';
import type { SharedEvent } from '#engine/shared-table.ts';
import type { Table } from '#engine/table.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import { edit } from './edit.ts';
import type { Library } from './library.ts';
import { stepOf } from './step.ts';

/** Something that two phones did apart, which one phone would not have allowed. The log keeps both. */
export interface Conflict {
  readonly thread: string;
  readonly commit: string;
  readonly text: string;
}

/** In every game, a set has `to` and a gain or loss has `by`, and both say in `from` what their writer saw. */
interface Change extends LogEvent {
  readonly from?: unknown;
  readonly to?: unknown;
  readonly by?: unknown;
}

type State = Character | Table;

/** Many evenings of play. Anything older has been lived with. */
const LOOKED_THROUGH = 1000;

function rivalry(thread: Thread<State>, entry: Entry): string | undefined {
  const steps = thread.runs.get(entry.commit.run ?? '') ?? [];
  const title = steps[0] && stepOf(steps[0])?.title;
  const isFirstLoss = steps.find((step) => thread.struck(step) === 'rival') === entry;
  return title && isFirstLoss
    ? `${title} was played on two phones. The earlier stands, and the other is struck through.`
    : undefined;
}

function conflictsIn(library: Library, thread: Thread<State>, figures: Figures | undefined): Conflict[] {
  const recent = thread.entries.slice(-LOOKED_THROUGH);
  if (new Set(recent.map(({ commit }) => commit.writer)).size < 2) return [];
  const model = library.modelOf(thread.id);
  const lastSets = new Map<string, { event: Change; writer: string }>();
  let state = thread.stateAt(thread.entries.length - recent.length);

  /** The figures that an event would move, as they stand before it. */
  function moved(event: Change) {
    const [before, after] = [state as Character, model.evolve(state, event) as Character];
    return (figures?.on(before) ?? [])
      .filter(({ read }) => read(before) !== read(after))
      .map(({ name, read }) => ({ name, was: read(before) }));
  }

  function twoEdits(event: Change, writer: string): string | undefined {
    const field = JSON.stringify({ ...event, from: undefined, to: undefined });
    const last = lastSets.get(field);
    lastSets.set(field, { event, writer });
    if (!last || last.writer === writer || [event.from, event.to].includes(last.event.to)) return undefined;
    if (moved(event).some(({ was }) => was === event.from)) return undefined;
    return `Changed on two phones. ${model.tell(last.event)} Then, and this stands: ${model.tell(event)}`;
  }

  function doubleSpend(event: Change, from: number, by: number): string | undefined {
    // A loss from 0 may move nothing, so it is a gain that shows which figure the event is about.
    const figuresMoved = moved({ ...event, by: 1 });
    const short = figuresMoved.find(({ was }) => typeof was === 'number' && was < from && was + by < 0);
    if (!short || figuresMoved.some(({ was }) => was === from)) return undefined;
    return `Spent on two phones. ${short.name} stood at ${short.was}, not ${from}, when ${-by} more went.`;
  }

  function clash(event: Change, writer: string): string | undefined {
    const { from, by } = event;
    if ('to' in event) return twoEdits(event, writer);
    return typeof from === 'number' && typeof by === 'number' && by < 0 ? doubleSpend(event, from, by) : undefined;
  }

  return recent.flatMap((entry) => {
    const texts = [thread.struck(entry) === 'rival' && rivalry(thread, entry)];
    for (const event of thread.struck(entry) ? [] : entry.events) {
      texts.push(clash(event, entry.commit.writer));
      state = model.evolve(state, event);
    }
    const text = texts.filter(Boolean).join(' ');
    return text ? [{ thread: thread.id, commit: entry.commit.id, text }] : [];
  });
}

const found = new WeakMap<Thread<State>, { readonly count: number; readonly conflicts: Conflict[] }>();

/** What the gamemaster has yet to look at, on a table and its characters. */
export function conflictsAt(library: Library, table: string, figures: Figures | undefined): Conflict[] {
  const own = library.tableOf(table);
  return [own, ...library.seatedAt(table)]
    .flatMap((thread) => {
      const count = thread.entries.length;
      if (found.get(thread)?.count !== count)
        found.set(thread, { count, conflicts: conflictsIn(library, thread, thread === own ? undefined : figures) });
      return found.get(thread)?.conflicts ?? [];
    })
    .filter(({ commit }) => !own.state.settled.has(commit));
}

/** Says that the gamemaster has looked. Any correction is an ordinary edit of the sheet. */
export function resolveConflict(library: Library, { thread, commit }: Conflict): Promise<string> {
  const settled: SharedEvent = { type: 'table.conflict-settled', commit };
  return edit(library, library.tableOf(thread).id, { title: 'Conflict', events: [settled] });
}
