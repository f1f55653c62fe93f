import type { HouseRule, Table } from '#engine/table.ts';

export const HOUSE_RULES = [
  {
    id: 'excess-spares-highest',
    label: 'An opposed chance over 100 keeps its excess',
    otherwise: 'The excess comes off everyone, the highest too.',
  },
  {
    id: 'taboo-manifests',
    label: 'A successful taboo roll also raises a manifestation',
    otherwise: 'It checks Chaos, and no table is rolled.',
  },
  {
    id: 'success-rolls-soul-dice',
    label: 'A successful resistance costs each Rune its own D6, with the sum test',
    otherwise: 'Each corrupted Rune loses what Chaos lost.',
  },
  {
    id: 'pow-test-always',
    label: 'The POW test goes on after it has given a Feature',
    otherwise: 'It is never rolled again once it has.',
  },
] as const satisfies readonly HouseRule[];

export function playsWith(table: Table, rule: (typeof HOUSE_RULES)[number]['id']): boolean {
  return table.switches.has(rule);
}
