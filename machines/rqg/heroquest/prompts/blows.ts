import { work } from '#dice/working.ts';
import type { Roll } from '#engine/prompt.ts';
import { compareLevels, type Level, levelOf } from '#games/rqg/core/levels.ts';
import { mostOvercome } from '#games/rqg/heroquest/body.ts';

/** Only a special gets past a magic shield. */
const leastLevel = (parried: boolean): Level => (parried ? 'special' : 'success');

const MISS = { id: 'miss', label: 'Miss', tone: 'bad' } as const;

export function hitRoll(chance: number, parried: boolean): Roll {
  return {
    dice: [100],
    working: work([{ label: 'Chance to hit', value: chance }]),
    of: ['Attack'],
    grading: {
      outcomes: [{ id: 'hit', label: 'Hit', tone: 'good' }, MISS],
      grade: ([roll = 0], against) =>
        compareLevels(levelOf(roll, against), leastLevel(parried)) >= 0 ? 'hit' : 'miss',
    },
  };
}

/** The most POW that a spirit's blow can hit. */
export const reachOf = (pow: number, die: number, parried: boolean): number =>
  mostOvercome(pow, die, leastLevel(parried));

/** A spirit's blow at someone whose POW is on another phone. */
export function blindRoll(pow: number, parried: boolean): Roll {
  return {
    dice: [100],
    of: ['Attack'],
    grading: {
      outcomes: [{ id: 'hit', label: 'Their POW decides', tone: 'neutral' }, MISS],
      grade: ([roll = 0]) => (reachOf(pow, roll, parried) < 0 ? 'miss' : 'hit'),
    },
  };
}
