import type { Identifying } from '#engine/identity.ts';
import type { TombpunkSheet } from './state.ts';

export const identity: Identifying = {
  calling: { label: 'Class or nickname', of: () => [] },
  endOf: ({ dead }: TombpunkSheet) => (dead ? 'is dead' : undefined),
};
