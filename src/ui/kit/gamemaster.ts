import { useContext } from 'solid-js';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { ActiveCharacterContext } from './active-character.ts';

/** The word of the character on screen for the gamemaster. */
export function useGamemaster(): string {
  return gamemasterOf(useContext(ActiveCharacterContext)?.game);
}
