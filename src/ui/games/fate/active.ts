import type { Accessor } from 'solid-js';
import type { FateSheet } from '#games/fate/state.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { useSkein } from '#ui/kit/skein.ts';

export type ActiveFate = ActiveCharacter<FateSheet>;

export const useFate: () => ActiveFate = useActiveCharacter;

/** Whether this is the gamemaster's phone, looking at a player's character. */
export function useIsAnothers(): Accessor<boolean> {
  const [active, { library }] = [useFate(), useSkein()];
  return () => library().isGamemasterAt(active.sheet().table) && !library().plays(active.id);
}
