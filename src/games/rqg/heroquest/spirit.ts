import type { OwnEvent, SpiritCause } from './events.ts';
import type { Hero } from './state.ts';
import { willOf } from './will.ts';

export function fullSpirit(hero: Hero): number {
  return willOf(hero) + hero.responsibility + hero.hate;
}

export function leastSpirit({ love }: Hero): number {
  return love ? 1 : 0;
}

export function isBroken({ spirit }: Hero): boolean {
  return spirit === 0;
}

export function spendSpirit(hero: Hero): OwnEvent[] {
  return hero.spirit > leastSpirit(hero)
    ? [{ type: 'hero.spirit-changed', from: hero.spirit, by: -1, cause: 'spent' }]
    : [];
}

export type Reward = Exclude<SpiritCause, 'spent'>;

/** The most Spirit that the gamemaster can award for each, as things stand. */
export function rewardCaps(hero: Hero): Record<Reward, number> {
  const lost = Math.max(0, fullSpirit(hero) - hero.spirit);
  return {
    success: hero.wasBroken ? Math.min(lost, Math.round(fullSpirit(hero) / 3)) : lost,
    hope: lost,
    responsibility: Math.max(0, willOf(hero) - hero.responsibility),
    hate: Math.max(0, 2 * willOf(hero) - hero.hate),
  };
}
