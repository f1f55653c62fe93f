import { CHARACTERISTICS, type Characteristic } from '#games/rqg/core/characteristics.ts';
import type { RqgEvent } from '#games/rqg/core/define.ts';
import { standardSkill } from '#games/rqg/core/skills.ts';

type Ratings = Readonly<Record<string, number>>;

interface Numbers {
  readonly scores: Readonly<Record<Characteristic, number>>;
  readonly runes: Ratings;
  readonly passions: Ratings;
  readonly skills: Ratings;
}

function rated(kind: 'rune' | 'passion', ratings: Ratings): RqgEvent[] {
  return Object.entries(ratings).map(([ability, to]) => ({ type: 'rqg.rating-set', ability, kind, to }));
}

/** The events that write a made-up character's numbers on a blank sheet. */
export function written({ scores, runes, passions, skills }: Numbers): RqgEvent[] {
  return [
    ...CHARACTERISTICS.map((name): RqgEvent => ({ type: 'rqg.characteristic-set', name, to: scores[name] })),
    ...rated('rune', runes),
    ...rated('passion', passions),
    ...Object.entries(skills).map(
      ([ability, to]): RqgEvent => ({
        type: 'rqg.skill-set',
        ability,
        category: standardSkill(ability)?.category ?? 'other',
        to,
      }),
    ),
  ];
}
