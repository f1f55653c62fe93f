import type { HouseRule } from '#engine/table.ts';

export const TABOO_MANIFESTS: HouseRule = {
  id: 'taboo-manifests',
  label: 'A successful taboo roll also raises a manifestation',
  otherwise: 'It checks Chaos, and no table is rolled.',
};

export const SUCCESS_ROLLS_SOUL_DICE: HouseRule = {
  id: 'success-rolls-soul-dice',
  label: 'A successful resistance costs each Rune its own D6, and a D100 under their total gives a Feature',
  otherwise: 'Each corrupted Rune loses what Chaos lost.',
};

export const POW_TEST_ALWAYS: HouseRule = {
  id: 'pow-test-always',
  label: 'The POW test goes on after it has given a Feature',
  otherwise: 'It is never rolled again once it has.',
};
