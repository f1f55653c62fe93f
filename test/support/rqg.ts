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
