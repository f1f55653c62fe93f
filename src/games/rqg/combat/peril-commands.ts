import { deathOf } from '../../common/death.ts';
import { changePoints } from '../core/points.ts';
import { command } from './define.ts';
import { bleedingOf, endure, isDying, roundsOwed } from './peril.ts';

export const catchUp = command({
  id: 'combat.catch-up',
  title: () => 'End of round',
  decide: (world) => (roundsOwed(world) > 0 ? endure(world, world.table.round - 1) : []),
});

/** Outside a fight there are no rounds to end, so the table says when one has passed. */
export const bleed = command({
  id: 'combat.bleed',
  title: () => 'Bleeding',
  decide: (world) => changePoints(world, 'hit', -bleedingOf(world)),
});

export const die = command({
  id: 'combat.die',
  title: () => 'Death',
  decide: (world) => (isDying(world) ? [{ type: 'combat.died' }, deathOf(world.sheet)] : []),
});

export const revive = command({
  id: 'combat.revive',
  title: () => 'Back from the dead',
  decide: ({ sheet }) => [sheet.hasDied && { type: 'combat.revived' }],
});
