import type { HouseRule } from '#engine/table.ts';

export const EXCESS_SPARES_HIGHEST: HouseRule = {
  id: 'excess-spares-highest',
  label: 'An opposed chance over 100 keeps its excess',
  otherwise: 'The excess comes off everyone, the highest too.',
};
