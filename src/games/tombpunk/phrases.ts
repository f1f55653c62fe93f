import { phrases } from '#engine/message.ts';

/** How an aftereffect ended. */
export const ENDINGS = phrases('tombpunk.ending', {
  settled: 'The Narrator settled it.',
  ended: 'The Narrator ended it.',
  killed: 'The acid has done its work.',
  diedOfAcid: (who: string) => `${who} died of the acid.`,
  ranOff: 'The goberries ran off.',
  rusted: 'The talons rusted and dropped off.',
});
