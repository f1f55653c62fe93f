import type { HouseRule } from '#engine/table.ts';

export const EXCESS_SPARES_HIGHEST: HouseRule = {
  id: 'excess-spares-highest',
  label: 'In an opposed roll, the highest chance stays over 100',
  otherwise: 'What it has over 100 comes off both sides.',
};
