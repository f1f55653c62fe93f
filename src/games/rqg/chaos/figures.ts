import type { Charted, Figure, Figures } from '#engine/figures.ts';
import { listed } from '#engine/words.ts';
import { abilityFigure } from '../core/figures.ts';
import { CHAOS } from '../core/runes.ts';
import { allCorrupted, chaosOf } from './corruption.ts';
import type { ChaosSheet } from './state.ts';

const chaos: Figure<ChaosSheet> = { name: CHAOS, unit: '%', read: chaosOf };

const taint: Figure<ChaosSheet>[] = [
  { name: 'Corrupted', read: (sheet) => listed(allCorrupted(sheet)) || undefined },
  { name: 'Taboos broken', read: ({ taboos }) => taboos },
  { name: 'Chaotic Features', read: ({ features }) => features.size },
  { name: 'Manifestations waiting', read: ({ manifestations }) => manifestations.size },
  { name: 'Weeks of atonement', read: ({ atonement }) => atonement?.weeksLeft },
];

function chaosChart(sheet: ChaosSheet): Charted<ChaosSheet>[] {
  if (!sheet.abilities.has(CHAOS)) return [];
  const eaten = [...sheet.wasCorrupted].filter((name) => sheet.abilities.get(name)?.kind === 'rune');
  return [{ title: 'Chaos and the Runes it corrupts', figures: [chaos, ...eaten.map(abilityFigure)] }];
}

export const chaosFigures: Figures<ChaosSheet> = { on: () => [chaos, ...taint], charts: chaosChart };
