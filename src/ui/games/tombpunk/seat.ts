import type { TombpunkEvent } from '#games/tombpunk/rules.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import type { TombpunkTable } from '#games/tombpunk/table.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveTombpunk = ActiveCharacter<TombpunkSheet, TombpunkTable, TombpunkEvent>;

export const useTombpunk: () => ActiveTombpunk = useActiveCharacter;
