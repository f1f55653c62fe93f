import type { Handler } from '#engine/triggers.ts';
import { evolved } from '#engine/world.ts';
import { changePoints } from '../core/points.ts';
import { objectionsToDying } from '../core/triggers.ts';
import { type BodilyEvent, type CombatWorld, onChange } from './define.ts';
import { CAME_TO } from './upshots.ts';
import { type Bodily, conditionsOf, isDead, mortalWounds, sitesOf } from './wounds.ts';

// What the end of a round does to the bleeding and the dying.

export const bleedingOf = (present: Bodily): number =>
  isDead(present) ? 0 : sitesOf(present).filter(({ isBleeding }) => isBleeding).length;

export const isDying = (world: CombatWorld): boolean =>
  conditionsOf(world).includes('dying') && objectionsToDying.ask(world).length === 0;

const isInPeril = (world: CombatWorld): boolean => bleedingOf(world) > 0 || isDying(world);

/** The first of the table's rounds whose end a fighter has yet to meet. */
function firstOwed({ sheet, table }: CombatWorld): number {
  return Math.max(sheet.inPerilFrom ?? table.round, table.fight?.firstRound ?? table.round);
}

/** How many rounds were ended on a phone that did not know of this fighter's peril. */
export function roundsOwed(world: CombatWorld): number {
  return world.fight?.fighters.has(world.owner) && isInPeril(world)
    ? Math.max(0, world.table.round - firstOwed(world))
    : 0;
}

/** The end of every round that is owed, up to and with one of the table's. The bleeding bleed, and then the dying die. */
export function endure(world: CombatWorld, last: number, round = firstOwed(world)): BodilyEvent[] {
  const { fight } = world.table;
  if (!fight || round > last || !isInPeril(world)) return [];
  const bled = bleedingOf(world);
  const bleeding: BodilyEvent[] = [
    { type: 'combat.round-endured', fight: fight.key, round, bled },
    ...changePoints(world, 'hit', -bled),
  ];
  const after = { ...world, sheet: evolved(world, world.sheet, bleeding) };
  return [...bleeding, ...(isDying(after) ? [{ type: 'combat.died' } as const] : endure(after, last, round + 1))];
}

export const notePeril: Handler = onChange((opening, { before }) => {
  const { sheet, table } = opening;
  const mayHaveBegun = table.fight && (sheet.wounds !== before.wounds || sheet.spent !== before.spent);
  const hasBegun = mayHaveBegun && isInPeril(opening) && !isInPeril({ ...opening, sheet: before });
  return hasBegun ? [{ type: 'combat.peril-began', round: table.round }] : [];
});

/** A wound tells what it leaves, but hit points that are lost in any other way do not. */
export const warnOfCollapse: Handler = onChange((opening, { event, before }) => {
  if (event.type !== 'rqg.points-changed' || event.pool !== 'hit' || event.by > 0) return [];
  const [[worst], was] = [conditionsOf(opening), conditionsOf({ ...opening, sheet: before })];
  const isNew = (worst === 'unconscious' || (worst === 'dying' && isDying(opening))) && !was.includes(worst);
  return [isNew && { upshot: { text: CAME_TO.condition(worst), tone: 'bad' } }];
});

/** Whether someone will die if nothing is done. */
export const needsHelp = (world: CombatWorld): boolean => isInPeril(world) || mortalWounds(world).length > 0;
