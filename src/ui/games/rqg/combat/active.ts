import type { CombatTable } from '#games/rqg/combat/define.ts';
import type { CombatSheet } from '#games/rqg/combat/state.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';

export const useCombat: () => ActiveCharacter<CombatSheet, CombatTable> = useActiveCharacter;
