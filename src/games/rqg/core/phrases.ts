import { phrases } from '#engine/message.ts';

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
});
