import type { RqgEvent, RqgSheet, RqgTable } from '#games/rqg/rules.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveRqg = ActiveCharacter<RqgSheet, RqgTable, RqgEvent>;

export const useRqg: () => ActiveRqg = useActiveCharacter;
