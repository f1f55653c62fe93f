import type { Description } from '../rules.ts';
import { labelledLines } from '../words.ts';
import { ratingOf } from './abilities.ts';
import { allCorrupted } from './chaos/corruption.ts';
import { CHARACTERISTICS } from './characteristics.ts';
import type { RqgSheet } from './rules.ts';
import { statBlock } from './stat-block.ts';
import type { Ability } from './state.ts';

function chaosLines(sheet: RqgSheet): string[] {
  return labelledLines([
    ['Corrupted', allCorrupted(sheet)],
    ['Taboos broken', sheet.taboos > 0 ? [String(sheet.taboos)] : []],
    ['Manifestations waiting', [...sheet.manifestations.values()].map(({ cause }) => cause)],
    ['Chaotic Features', [...sheet.features.values()].map(({ text }) => text ?? 'one still owed')],
  ]);
}

export function describe(sheet: RqgSheet): Description {
  const ratings = (kind: Ability['kind']): Record<string, number> =>
    Object.fromEntries(
      [...sheet.abilities].filter(([, each]) => each.kind === kind).map(([name]) => [name, ratingOf(sheet, name)]),
    );
  const had = CHARACTERISTICS.filter((name) => sheet.characteristics[name]);
  return {
    text: [statBlock(sheet), ...chaosLines(sheet)].join('\n'),
    facts: {
      characteristics: Object.fromEntries(had.map((name) => [name, sheet.characteristics[name]])),
      runes: ratings('rune'),
      passions: ratings('passion'),
      skills: ratings('skill'),
    },
  };
}
