import { endOfWeek, SEASON } from '../core/calendar.ts';
import type { ChaosEvent } from './events.ts';
import type { Manifestation } from './state.ts';

export interface Row {
  readonly id: 'ruin' | 'transgression' | 'outrage' | 'blasphemy' | 'beasts' | 'spirits' | 'raiders' | 'heroquest';
  readonly from: number;
  readonly to: number;
  readonly label: string;
  readonly text: string;
}

export const MANIFESTATION_PENALTY = -20;

export const ROWS: readonly Row[] = [
  {
    id: 'ruin',
    from: 1,
    to: 3,
    label: 'Ruin',
    text: 'A thing or a life that you meant to spare is ended by your hand.',
  },
  {
    id: 'transgression',
    from: 4,
    to: 6,
    label: 'Transgression',
    text: 'You trample your people’s ways, and a Passion for kin or community loses 1D6.',
  },
  { id: 'outrage', from: 7, to: 8, label: 'Outrage', text: 'You appal those near you, who are at −20 for the day.' },
  {
    id: 'blasphemy',
    from: 9,
    to: 10,
    label: 'Blasphemy',
    text: 'You curse the gods, and cast Rune magic at −20 for the day.',
  },
  {
    id: 'beasts',
    from: 11,
    to: 13,
    label: 'Beasts',
    text: 'Mindless Chaos, such as gorp or dragonsnails, falls on your community.',
  },
  { id: 'spirits', from: 14, to: 16, label: 'Spirits', text: 'Spirits of sickness or madness beset your community.' },
  {
    id: 'raiders',
    from: 17,
    to: 19,
    label: 'Raiders',
    text: 'Thinking Chaos, such as broos or ghouls, raids your community.',
  },
  {
    id: 'heroquest',
    from: 20,
    to: 20,
    label: 'Heroquest',
    text: 'You and your companions are dragged onto a path of Chaos in the Hero plane.',
  },
];

/** What a community's manifestation adds to its D10. */
export const COMMUNITY_OFFSET = 10;

export function rowAt(total: number): Row | undefined {
  return ROWS.find(({ from, to }) => from <= total && total <= to);
}

/** One that falls on the community comes this week. Any other comes within a season. */
export function raiseManifestation(id: string, day: number, dice: Manifestation['dice'], cause: string): ChaosEvent {
  return {
    type: 'chaos.manifestation-raised',
    id,
    dice,
    cause,
    deadline: dice === 'd20' ? day + SEASON : endOfWeek(day),
  };
}
