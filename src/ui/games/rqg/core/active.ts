import type { RqgSheet } from '#games/rqg/core/state.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';

export const useRqg: () => ActiveCharacter<RqgSheet> = useActiveCharacter;
