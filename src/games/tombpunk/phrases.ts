import { phrases } from '#engine/message.ts';
import { counted } from '#engine/words.ts';
import { rowAt } from './rows.ts';

/** What a casting or a burn came to. */
export const UPSHOTS = phrases('tombpunk.upshot', {
  row: (row: number) => rowAt(row).name,
  rowText: (row: number) => `${rowAt(row).text}\nThe spell ${rowAt(row).works ? 'works' : 'fails'}.`,
  rowOn: (row: number, who: string) => `${rowAt(row).name}: ${who}`,
  flung: (yards: number, direction: string) => `Flung ${counted(yards, 'yard')} ${direction}`,
  hand: (hand: string) => `Iron talons: ${hand} hand`,
  down: (row: number) => `${rowAt(row).name}: no Lifeblood left`,
  narrators: 'The Narrator says what that means.',
  averted: 'Chaos averted',
  works: 'The spell works',
  noDie: 'The withered and undying need not roll.',
  burnt: (who: string, damage: number) => `${who} loses ${damage} Lifeblood`,
  soFar: (dealt: number) => `The acid has taken ${dealt} so far.`,
});

/** How an aftereffect ended. */
export const ENDINGS = phrases('tombpunk.ending', {
  settled: 'The Narrator settled it.',
  /** Only stored events hold this. */
  ended: 'The Narrator ended it.',
  cutShort: (what: string) => `Ended early: ${what}.`,
  killed: 'The acid has done its work.',
  diedOfAcid: (who: string) => `${who} died of the acid.`,
  ranOff: 'The goberries ran off.',
  rusted: 'The talons rusted and dropped off.',
});
