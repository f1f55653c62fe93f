import { useContext } from 'solid-js';
import { SeatContext } from '../shell/seat.ts';

/** What this game calls whoever runs it, as it is written in mid-sentence. */
export function useGamemaster(): string {
  return useContext(SeatContext)?.screens.gamemaster ?? 'gamemaster';
}
