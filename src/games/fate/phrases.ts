import { phrases } from '#engine/message.ts';
import { describeResult, type Result, rung } from './ladder.ts';

/** Why fate points or the clock moved, and how a roll stood. */
export const FATE = phrases('fate', {
  houseRule: 'A house rule',
  spent: 'Spent',
  gained: 'Gained',
  invoke: 'Paid for the invoke',
  accepted: (aspect: string) => `Accepted a compel${aspect && ` on “${aspect}”`}`,
  refused: (aspect: string) => `Refused a compel${aspect && ` on “${aspect}”`}`,
  spell: 'Casting a spell',
  technology: 'Old One technology',
  horror: 'A horror’s attack',
  cost: 'Success at a cost',
  stood(result: string, total: number, against: number) {
    const told = result === 'cost' ? 'Success at a cost' : describeResult(result as Result, total - against);
    return `${told}: ${rung(total)} against ${rung(against)}`;
  },
});
