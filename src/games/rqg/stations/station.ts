import * as v from 'valibot';
import { signed } from '#dice/working.ts';
import { integer } from '#engine/events.ts';
import { times } from '../heroquest/multiple.ts';

const text = v.string();

const test = v.variant('kind', [
  /** `rune` is the one that the myth calls for, and `mastery` what the foe resists with. */
  v.object({ kind: v.literal('contest'), rune: text, will: integer, mastery: integer }),
  v.object({ kind: v.literal('ability'), ability: text, modifier: integer }),
  v.object({ kind: v.literal('courage'), times: v.pipe(text, v.regex(/^\d+(\/[1-9]\d*)?$/)) }),
]);

const prize = v.variant('kind', [
  v.object({ kind: v.literal('none') }),
  v.object({ kind: v.literal('thing'), name: text }),
  v.object({ kind: v.literal('will'), amount: integer }),
  v.object({ kind: v.literal('mastery'), rune: text, amount: integer }),
]);

export const station = v.object({ id: text, name: text, foe: text, scene: text, test, prize });

/** One stop on a heroquest. */
export type Station = v.InferOutput<typeof station>;

export function describeTest({ foe, test }: Station): string {
  switch (test.kind) {
    case 'contest':
      return `A contest${test.rune && ` through ${test.rune}`} with ${foe} (WILL ${test.will}, mastery ${test.mastery}%)`;
    case 'ability':
      return `${test.ability}${test.modifier ? ` at ${signed(test.modifier)}` : ''}${foe && `, against ${foe}`}`;
    case 'courage':
      return `Courage at WILL ${times(test.times)}${foe && `, before ${foe}`}`;
  }
}

function describePrize({ prize }: Station): string {
  switch (prize.kind) {
    case 'none':
      return '';
    case 'thing':
      return prize.name;
    case 'will':
      return `${prize.amount} more WILL`;
    case 'mastery':
      return `${prize.amount}% more mastery of ${prize.rune === 'Mastery' ? 'the Mastery Rune' : prize.rune}`;
  }
}

export const describeStation = (stop: Station): string =>
  `${describeTest(stop)}.${describePrize(stop) && ` The prize: ${describePrize(stop)}.`}`;
