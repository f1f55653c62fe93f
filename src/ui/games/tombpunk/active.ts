import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import type { TombpunkTable } from '#games/tombpunk/table.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveTombpunk = ActiveCharacter<TombpunkSheet, TombpunkTable>;

export const useTombpunk: () => ActiveTombpunk = useActiveCharacter;
