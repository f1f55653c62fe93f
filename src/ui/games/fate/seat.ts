import type { Table } from '#engine/table.ts';
import type { FateEvent } from '#games/fate/rules.ts';
import type { FateSheet } from '#games/fate/state.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveFate = ActiveCharacter<FateSheet, Table, FateEvent>;

export const useFate: () => ActiveFate = useActiveCharacter;
