import { phrases } from '#engine/message.ts';
import { counted } from '#engine/words.ts';
import { describeResult, type Result, rung } from './ladder.ts';

/** Why fate points or the clock moved, and how a roll stood. */
export const FATE = phrases('fate', {
  houseRule: 'A house rule',
  stressClears: 'Everyone’s stress clears',
  spent: 'Spent',
  gained: 'Gained',
  conceded: 'For conceding',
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

/** What a step came to. */
export const UPSHOTS = phrases('fate.upshot', {
  total: (total: number) => rung(total),
  result: (result: string, shifts: number) =>
    result === 'cost' ? 'Success at a cost' : describeResult(result as Result, shifts),
  against: (total: number, against: number) => `${rung(total)} against ${rung(against)}`,
  soFar: (result: string, total: number, against: number) =>
    `${describeResult(result as Result, total - against)} against ${rung(against)}.`,
  invoked: (aspect: string, soFar: string, paid: string) =>
    `${soFar} +2 from ${aspect ? `“${aspect}”` : 'an aspect in play'}, ${paid}.`,
  free: 'a free invoke',
  left: (points: number) => `leaving ${counted(points, 'fate point')}`,
  full: 'The clock is full',
  corrupted: (aspect: string) => `Corrupted: ${aspect}`,
  takenOut: 'Taken out of the scene',
  lastAspect: (name: string) => `No aspect is left. The next full clock takes ${name}.`,
  lost: (name: string) => `${name} is lost to corruption`,
  opponents: 'Your opponent says what becomes of you.',
  sessionOver: (session: number) => `Session ${session} is over`,
  present: (names: string) => `Present: ${names}.`,
});
