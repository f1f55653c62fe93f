import type { ChaosTable } from '#games/rqg/chaos/define.ts';
import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveChaos = ActiveCharacter<ChaosSheet, ChaosTable>;

export const useChaos: () => ActiveChaos = useActiveCharacter;
