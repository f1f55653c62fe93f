import type { Identifying } from '#engine/identity.ts';
import { ATTRIBUTES } from './scores.ts';
import type { TombpunkSheet } from './state.ts';

const BY_ATTRIBUTE = { Might: 'The Mighty', Grit: 'The Gritty', Deftness: 'The Deft' };

export const identity: Identifying = {
  calling: {
    label: 'Class or nickname',
    of: ({ scores }: TombpunkSheet) =>
      ATTRIBUTES.filter((name) => scores[name])
        .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0))
        .map((name) => BY_ATTRIBUTE[name]),
  },
  endOf: ({ dead }: TombpunkSheet) => (dead ? 'is dead' : undefined),
};
