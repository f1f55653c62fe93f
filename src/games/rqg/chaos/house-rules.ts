import type { HouseRule } from '#engine/table.ts';

export const TABOO_MANIFESTS: HouseRule = {
  id: 'taboo-manifests',
  label: 'A successful taboo roll also raises a manifestation',
  otherwise: 'It only gives Chaos an experience check.',
};

export const SUCCESS_ROLLS_SOUL_DICE: HouseRule = {
  id: 'success-rolls-soul-dice',
  label: 'Resisting Chaos successfully costs each corrupted Rune its own D6, and risks a Feature',
  otherwise: 'Each corrupted Rune loses what Chaos lost.',
};

export const POW_TEST_ALWAYS: HouseRule = {
  id: 'pow-test-always',
  label: 'High Chaos keeps testing POW, even after a test has given a Feature',
  otherwise: 'It is never rolled again once it has.',
};
