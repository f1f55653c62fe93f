import { firmly } from '#engine/procedure.ts';
import { deathOf } from '../../common/death.ts';
import { changePoints } from '../core/points.ts';
import { command } from './define.ts';
import { restoreBody } from './healing.ts';
import { bleedingOf, endure, isDying, roundsOwed } from './peril.ts';
import { hasFatalWound, isDead } from './wounds.ts';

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
  refusal: (world) => (isDead(world) ? undefined : firmly(`${world.sheet.name} is not dead.`)),
  form: (world) => ({
    title: `Bring ${world.sheet.name} back to life`,
    help: `The gamemaster says what it takes.${hasFatalWound(world) ? ' A fatal wound cannot stay, so every wound heals.' : ''}`,
    fields: [
      !hasFatalWound(world) && {
        kind: 'toggle',
        key: 'heals',
        label: 'Heal every wound too',
        hint: 'With no hit points, they die again as the round ends.',
        initial: true,
      },
    ],
    submit: 'Bring back',
  }),
  decide: (world, values) => [
    { type: 'combat.revived' },
    ...(hasFatalWound(world) || values.flag('heals') ? restoreBody(world) : []),
  ],
});
