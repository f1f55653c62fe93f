import { SPELLS } from '#games/rqg/magic/spells.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import type { Stage } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from './phone.ts';

/** A RuneQuest character on a new phone, written as a scenario's `given`. */
export async function adventurer(given = {}): Promise<Stage> {
  return setUp(await openPhone(new MemoryStore()), given);
}

/** Another character at the same table. */
export function companion(of: Stage, given = {}, name = 'Companion'): Promise<Stage> {
  return setUp(of.phone, given, name, of.world.sheet.table);
}

export function turnOn(stage: Stage, id: string): Promise<void> {
  return stage.editTable({ type: 'table.switch-set', id, on: true });
}

/** Seats someone whose character is on another phone. */
export function withRemotePlayer(stage: Stage): Promise<void> {
  const person = { member: 'bo', name: 'Bo' };
  return stage.editTable(
    { type: 'table.member-joined', ...person },
    { type: 'table.character-seated', character: 'remote', ...person },
  );
}

/** Has another phone wait for a roll of this character's, under the id `ask`. */
export function awaited(stage: Stage): Promise<void> {
  const ask = { id: 'ask', character: stage.owner, title: '', procedure: '', input: {}, isAwaited: true };
  return stage.editTable({ type: 'table.roll-asked', ask });
}

/** Puts the listed spells on a sheet, at any points, and turns the casting roll off. */
export async function withEverySpell(stage: Stage): Promise<void> {
  const magicOf = ({ cost }) => (cost.of === 'Rune' ? 'rune' : 'spirit');
  await stage.edit(
    ...SPELLS.map((recipe) => ({ type: 'rqg.spell-set', spell: { name: recipe.name, magic: magicOf(recipe) } })),
  );
  await turnOn(stage, 'no-casting-roll');
}
