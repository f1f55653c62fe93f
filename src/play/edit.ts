import type { Character, CharacterEvent } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import type { Recorded } from '#engine/procedure.ts';
import { withConsequences } from '#engine/rules.ts';
import { momentOf, type TableEvent } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { LogEvent } from '#log/types.ts';
import { draftsOf } from './drafts.ts';
import type { Library } from './library.ts';

export interface Edit {
  readonly title: string;
  readonly events: readonly LogEvent[];
  /** What it does to other threads. */
  readonly elsewhere?: readonly Recorded[];
}

function followedThrough(library: Library, recorded: readonly Recorded[]): Recorded[] {
  const sheets = new Map<string, Character>();
  return recorded.flatMap(({ thread, event }) => {
    const before = sheets.get(thread) ?? library.characters.get(thread)?.state;
    if (!before) return { thread, event };
    const { sheet, events } = withConsequences(library.rulesOf(thread), before, library.tableOf(thread).state, event);
    sheets.set(thread, sheet);
    return events.map((each) => ({ thread, event: each }));
  });
}

/** Records a change that needs no die and no choice, as a run of one step. Returns the run's id. */
export async function edit(library: Library, owner: string, { title, events, elsewhere = [] }: Edit): Promise<string> {
  const run = newId();
  const recorded = followedThrough(library, [...events.map((event) => ({ thread: owner, event })), ...elsewhere]);
  await library.write(draftsOf(library, { owner, run, steps: [], step: { title }, takesRunId: true, recorded }));
  return run;
}

export interface NewCharacter {
  readonly game: string;
  readonly name: string;
  /** An existing table's thread. Without one, the character gets a table of its own. */
  readonly table?: string;
  /** What the sheet holds from the start. */
  readonly events?: readonly LogEvent[];
}

// Never the character's name: a table's thread is read by everyone who later joins it.
function freshTableName(library: Library, game: string): string {
  const earlier = [...library.tables.values()].filter(({ state }) => state.game === game).length;
  return `${library.games.find(({ id }) => id === game)?.title} table${earlier > 0 ? ` ${earlier + 1}` : ''}`;
}

/** Starts a character's thread, and returns its id. Creation is no run, so it cannot be undone. */
export async function createCharacter(
  library: Library,
  { game, name, table, events = [] }: NewCharacter,
): Promise<string> {
  const rules = await library.loadRules(game);
  if (!rules) throw new PlayError('This version of Skein does not have that game.');
  const invalid = events.find((event) => !rules.character.read(event));
  if (invalid) throw new TypeError(`Not a valid event: ${JSON.stringify(invalid)}`);

  const [thread, seat] = [newId(), table ?? newId()];
  const when = momentOf(table ? library.tableOf(table).state : rules.table.initial);
  const drafts: Draft[] = [];
  if (!table) {
    const founded: TableEvent = { type: 'table.created', name: freshTableName(library, game), game, day: when.day };
    drafts.push({ id: newId(), thread: seat, when, events: [founded] });
  }
  const created: CharacterEvent = { type: 'character.created', name, game, table: seat };
  await library.write([...drafts, { id: newId(), thread, when, events: [created, ...events] }]);
  return thread;
}

/** Seats a character at another table. The game ends scene effects and rebases deadlines from this event. */
export function moved(library: Library, character: string, table: string): CharacterEvent {
  const [from, to] = [library.tableOf(character).state, library.tableOf(table).state];
  return { type: 'character.moved', table, tableName: to.name, fromDay: from.day, toDay: to.day };
}
