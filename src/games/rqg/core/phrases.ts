import { phrases } from '#engine/message.ts';

export const RQG = phrases('rqg', {
  helpFrom: (skill: string) => `Help from ${skill}`,
  hindranceFrom: (skill: string) => `Hindrance from ${skill}`,
  inspiredBy: (ability: string) => `Inspired by ${ability}`,
  estranged: (rune: string) => `${rune} needs a day’s meditation`,
  letDownBy: (passion: string) => `Let down by ${passion}`,
  shaken: 'Shaken',
});
