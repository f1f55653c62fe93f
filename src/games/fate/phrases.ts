import { phrases } from '#engine/message.ts';

/** Why fate points or the clock moved. */
export const FATE = phrases('fate', {
  spent: 'Spent',
  gained: 'Gained',
  invoke: 'The invoke',
  accepted: (aspect: string) => `Accepted a compel${aspect && ` on “${aspect}”`}`,
  refused: (aspect: string) => `Refused a compel${aspect && ` on “${aspect}”`}`,
  spell: 'Casting a spell',
  technology: 'Old One technology',
  horror: 'A horror’s attack',
  cost: 'Success at a cost',
});
