import type { HouseRule } from '#engine/table.ts';

export const NO_CASTING_ROLL: HouseRule = {
  id: 'no-casting-roll',
  label: 'Spells need no casting roll',
  otherwise: 'Spirit magic rolls POW × 5, and Rune magic one of your Runes.',
};
