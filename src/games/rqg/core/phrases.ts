import { signed } from '#dice/working.ts';
import { phrases } from '#engine/message.ts';
import { counted, listed } from '#engine/words.ts';

export const RQG = phrases('rqg', {
  helpFrom: (skill: string) => `Help from ${skill}`,
  hindranceFrom: (skill: string) => `Hindrance from ${skill}`,
  inspiredBy: (ability: string) => `Inspired by ${ability}`,
  estranged: (rune: string) => `${rune} needs a day’s meditation`,
  letDownBy: (passion: string) => `Let down by ${passion}`,
  shaken: 'Shaken',
  opposedRoll: 'an opposed roll',
  wonOpposed: (winner: string, level: string, other: string) => `${winner} won, with a ${level} against a ${other}`,
  tied: (level: string) => `A tie, with a ${level} each`,
  bothFailed: 'Both failed, so nobody won',
  won: (winner: string) => `${winner} won`,
  tie: 'It was a tie',
  levelsOpposed: (ability: string, own: string, theirs: string) => `${ability}: your ${own} against their ${theirs}.`,
  levelsTied: (ability: string, level: string) => `${ability}: a ${level} each, so neither side gets its way yet.`,
  youOvercame: 'You overcame it',
  youWereOvercome: 'You were overcome',
  itHeld: 'It held against you',
  youHeld: 'You held out',
  aided: (skill: string, by: number) => `${skill} ${signed(by)}`,
  uninspired: 'Not inspired',
  improved: (count: number) => (count > 0 ? `${counted(count, 'ability', 'abilities')} improved` : 'Nothing improved'),
  ratingMoved: (name: string, from: number, to: number) => `${name} ${from}% → ${to}%`,
  numberMoved: (name: string, from: number, to: number) => `${name} ${from} → ${to}`,
  unchanged: (...names: string[]) => `No change to ${listed(names)}`,
  skillsMoved: (by: number, ...categories: string[]) => `${signed(by)}% to ${listed(categories)} skills`,
  lines: (...lines: string[]) => lines.map((line) => `${line}.`).join('\n'),
});
