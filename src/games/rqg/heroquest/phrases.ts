import { phrases } from '#engine/message.ts';
import { capitalised, listed } from '#engine/words.ts';
import { CULT_GRANTS } from './grants.ts';
import { times } from './multiple.ts';
import { nameMastery } from './runes.ts';

/** Why a mastery or WILL is what it is. */
export const REASONS = phrases('hero.reason', {
  mortal: 'As any mortal',
  typed: 'Set by hand',
  gaveWay: (rune: string) => `Gave way to ${rune}`,
  severed: 'Severed by WILL',
  birth: (race: string) => `${race} by birth`,
  foreign: (race: string) => `Foreign to ${race} nature`,
  rank: (rank: string, god: string) => `${CULT_GRANTS.find(({ id }) => id === rank)?.label} of ${god}`,
  shaman: 'A shaman',
  allied: (spirit: string) => `Allied with ${spirit || 'a Great Spirit'}`,
  sorcery: (spell: string, skill: number) => `${spell} at ${skill}%`,
  found: (bond: string) => `Found the Rune, and ${bond} to it`,
  corrupted: 'Corrupted in defeat',
  tornOut: 'Torn out in defeat',
  absorbed: (victim: string) => `Absorbed from ${victim}`,
  healed: 'Healed',
  permanentChange: 'a permanent change',
});

const SUBDUED: Readonly<Record<string, string>> = { recruit: 'Recruited', enslave: 'Enslaved', imprison: 'Imprisoned' };

/** What is written under Marks. */
export const MARKS = phrases('hero.mark', {
  change: (magnitude: string, rune: string) => `${capitalised(magnitude)} change through ${rune}`,
  cursed: (victims: string, curse: string) => `Cursed ${victims}: ${curse}`,
  curseFrom: (curse: string, giver: string) => `${curse}, from ${giver}`,
  retribution: 'A Spirit of Retribution',
  taken: (thing: string, victim: string) => `${thing}, taken from ${victim}`,
  lostTo: (victor: string, thing: string) => `Lost to ${victor}: ${thing}`,
  subdued: (how: string, victim: string) => `${SUBDUED[how]} ${victim}`,
  subduedBy: (how: string, victor: string) => `${SUBDUED[how]} by ${victor}`,
  destroyed: (victim: string) => `Destroyed ${victim}`,
  wasDestroyed: 'Destroyed utterly',
  corrupted: (victim: string) => `Corrupted ${victim}`,
  wasCorrupted: 'Corrupted, and turning to Chaos',
  turned: 'Turned to Chaos by corruption',
  tore: (rune: string, victim: string) => `Tore the power of ${rune} from ${victim}`,
  wasMaimed: 'Maimed in defeat',
  healed: (victim: string) => `Healed ${victim}`,
  diedSevering: 'Died in severing Chaos',
});

/** What a step came to. */
export const UPSHOTS = phrases('hero.upshot', {
  will: (will: number) => `WILL ${will}`,
  onQuest: (will: number) => `${will} on this quest`,
  win: 'You win',
  lose: 'You lose',
  tie: 'A tie, so you lose',
  scores: (own: string, ...theirs: string[]) =>
    `${times(own)} against ${listed(theirs.map((each) => times(each)))}. The lower score wins`,
  passed: (station: string) => `Passed the test of ${station}`,
  failed: (station: string) => `Failed the test of ${station}`,
  quarrel: (stage: string) => (stage === 'final' ? 'The quarrel goes all the way' : `The quarrel stops at ${stage}`),
  quarrelMeans: 'Its stages are trifling, minor, major, extreme and final. Play out what that means.',
  pactBroken: (partner: string) => `The pact with ${partner} is broken`,
  spiritWon: (winner: string) => `${winner} wins`,
  setOut: 'The party set out',
  first: (station: string) => `First: ${station}`,
  reached: (station: string) => `The party came to ${station}`,
  home: (quest: string) => `The party came home from ${quest}`,
  began: (quest: string) => `Set out on ${quest}`,
});

export const HERO = phrases('hero', {
  theRoll: 'The roll',
  theDefence: 'The defence',
  contest: 'a WILL contest',
  prevailed: 'The attacker’s WILL prevails',
  heldOut: (foes: string) => (foes ? `${foes} held out, so nothing changes` : 'The attack comes to nothing'),
  pact: (kind: string, partner: string) => `${capitalised(kind)} Pact with ${partner}`,
  mastery: (rune: string) => nameMastery(rune),
  changedBy: (name: string, by: number) => `${name} ${by < 0 ? 'fell' : 'rose'} by ${Math.abs(by)}`,
  heroOf: (god: string) => `Hero of ${god}`,
  noMore: (mark: string) => `No more: ${mark}`,
  mark(kind: string, text: string) {
    if (kind === 'change') return `Willed for good: ${text}`;
    return kind === 'prize' || kind === 'loss' ? text : `${capitalised(kind)}: ${text}`;
  },
});
