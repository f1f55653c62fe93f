import { useContext } from 'solid-js';
import { ActiveCharacterContext } from './active-character.ts';

/** What this game calls whoever runs it, as it is written in mid-sentence. */
export function useGamemaster(): string {
  return useContext(ActiveCharacterContext)?.game.gamemaster ?? 'gamemaster';
}
