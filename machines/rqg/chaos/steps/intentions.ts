import type { Reply, Roll } from '#engine/prompt.ts';
import { chaosWindow } from '#games/rqg/chaos/corruption.ts';
import type { ChaosEvent } from '#games/rqg/chaos/events.ts';
import { raiseManifestation } from '#games/rqg/chaos/manifestations.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import type { RqgContext, RqgWorld } from '../../core/setup.ts';

/** The faces on which a roll of this ability lets Chaos through. The bar draws it, and the guard asks it. */
export function intentionWindow({ sheet, table }: RqgWorld, ability: string): Roll['window'] {
  const window = chaosWindow(sheet, table.day, ability);
  return (
    window && {
      label: 'Chaos manifests',
      has: (face, level) => isSuccess(level) && window.from <= face && face <= window.to,
    }
  );
}

export function isCorruptedIntention(
  world: RqgWorld,
  ability: string,
  { total, outcome }: Pick<Reply, 'total' | 'outcome'>,
): boolean {
  return intentionWindow(world, ability)?.has(total, outcome) ?? false;
}

export function corruptedIntention({ run, table }: RqgContext, ability: string): ChaosEvent {
  return raiseManifestation(run, table.day, 'd20', `Corrupted ${ability}`);
}
