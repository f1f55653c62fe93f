import { phrases } from '#engine/message.ts';
import { capitalised, counted } from '#engine/words.ts';
import { formatDay } from '../core/calendar.ts';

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

/** What a step came to, and why. */
export const UPSHOTS = phrases('chaos.upshot', {
  inWindow: (roll: number, ability: string, from: number, to: number) =>
    `${roll} is in the corrupted part of ${ability} (${from}–${to})`,
  inPassion: (roll: number, passion: string, rating: number) => `${roll} is within ${passion} ${rating}%`,
  stirs: (level: string) => `${capitalised(level)}, but Chaos stirs`,
  answers: 'Chaos answers',
  checked: 'It already has an experience check',
  silent: 'Chaos is silent',
  onCommunity: 'It falls on your community',
  comes: 'Chaos will have its way',
  frightened: (won: number, all: number) => {
    if (all === 1) return won === 1 ? 'The Fright takes hold' : 'The Fright fails';
    return won === 0 ? 'The Fright fails' : `You frighten ${won === all ? `all ${all}` : `${won} of ${all}`}`;
  },
  weeks: (weeks: number) => `${counted(weeks, 'week')} to atone`,
  week: (week: number, counts: number) => `Week ${week} ${counts ? 'counts' : 'is lost'}`,
  toGo: (weeks: number, day: number) => `${weeks} to go. That week ends on ${formatDay(day)}.`,
  atoned: (weeks: number) => `Atoned after ${counted(weeks, 'week')}`,
  cleared: (day: number) => `The check on Chaos is cleared, on ${formatDay(day)}.`,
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
