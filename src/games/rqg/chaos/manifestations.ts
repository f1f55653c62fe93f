import type { Message } from '#engine/message.ts';
import { endOfWeek, SEASON } from '../core/calendar.ts';
import type { ChaosEvent } from './events.ts';
import type { MANIFESTS } from './phrases.ts';
import type { Manifestation } from './state.ts';

export interface Row {
  readonly id: keyof typeof MANIFESTS;
  readonly from: number;
  readonly to: number;
  readonly label: string;
}

export const MANIFESTATION_PENALTY = -20;

export const ROWS: readonly Row[] = [
  { id: 'ruin', from: 1, to: 3, label: 'Ruin' },
  { id: 'transgression', from: 4, to: 6, label: 'Transgression' },
  { id: 'outrage', from: 7, to: 8, label: 'Outrage' },
  { id: 'blasphemy', from: 9, to: 10, label: 'Blasphemy' },
  { id: 'beasts', from: 11, to: 13, label: 'Beasts' },
  { id: 'spirits', from: 14, to: 16, label: 'Spirits' },
  { id: 'raiders', from: 17, to: 19, label: 'Raiders' },
  { id: 'heroquest', from: 20, to: 20, label: 'Heroquest' },
];

/** What a community's manifestation adds to its D10. */
export const COMMUNITY_OFFSET = 10;

export function rowAt(total: number): Row | undefined {
  return ROWS.find(({ from, to }) => from <= total && total <= to);
}

/** One that falls on the community comes this week. Any other comes within a season. */
export function raiseManifestation(
  id: string,
  day: number,
  dice: Manifestation['dice'],
  cause: Message,
  why?: Message,
): ChaosEvent {
  return {
    type: 'chaos.manifestation-raised',
    id,
    dice,
    cause,
    deadline: dice === 'd20' ? day + SEASON : endOfWeek(day),
    ...(why && { why }),
  };
}
