import type { Identifying } from '#engine/identity.ts';
import type { FateSheet } from './state.ts';

const ENDS = { lost: 'is lost to corruption', sacrificed: 'has given their life' };

export const identity: Identifying = {
  calling: {
    label: 'Leading aspect',
    of: ({ aspects }: FateSheet) => [...aspects.values()].map(({ text }) => text).filter(Boolean),
  },
  endOf: ({ gone }: FateSheet) => gone && ENDS[gone],
};
