import type { Accessor } from 'solid-js';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import type { TombpunkTable } from '#games/tombpunk/table.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { useSkein } from '#ui/kit/skein.ts';

export type ActiveTombpunk = ActiveCharacter<TombpunkSheet, TombpunkTable>;

export const useTombpunk: () => ActiveTombpunk = useActiveCharacter;

/** Whether this phone speaks for the Narrator, as it does at any private table. */
export function useIsNarrator(): Accessor<boolean> {
  const [active, { library }] = [useTombpunk(), useSkein()];
  return () => library().runs(active.sheet().table);
}
