import type { FateSheet } from '#games/fate/state.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveFate = ActiveCharacter<FateSheet>;

export const useFate: () => ActiveFate = useActiveCharacter;
