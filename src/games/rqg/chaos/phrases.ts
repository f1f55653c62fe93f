import { phrases } from '#engine/message.ts';

export const CHAOTIC = phrases('chaos', {
  corrupted: (ability: string) => `Corrupted ${ability}`,
  brokenTaboo: 'A broken taboo',
  fright: 'Chaotic Fright',
  frightener: 'Whoever frightened you',
  aFright: 'a Chaotic Fright',
  frightWon: (resister: string, grade: string) => `Chaos won against ${resister}: a ${grade.replace('-', ' ')}`,
  frightLost: (resister: string, grade: string) => `${resister} won: a ${grade.replace('-', ' ')} for Chaos`,
  frightDrawn: (resister: string) => `Neither Chaos nor ${resister} won`,
  frightEnded: (...results: string[]) => results.join('. '),
  against: (name: string) => `against ${name}`,
  blasphemy: 'Blasphemy',
  castingRuneMagic: 'casting Rune magic',
});

export const MANIFESTS = phrases('chaos.manifests', {
  ruin: 'A thing or a life that you meant to spare is ended by your hand.',
  transgression: 'You trample your people’s ways, and a Passion for kin or community loses 1D6.',
  outrage: 'You appal those near you, who are at −20 for the day.',
  blasphemy: 'You curse the gods, and cast Rune magic at −20 for the day.',
  beasts: 'Mindless Chaos, such as gorp or dragonsnails, falls on your community.',
  spirits: 'Spirits of sickness or madness beset your community.',
  raiders: 'Thinking Chaos, such as broos or ghouls, raids your community.',
  heroquest: 'You and your companions are dragged onto a path of Chaos in the Hero plane.',
});
