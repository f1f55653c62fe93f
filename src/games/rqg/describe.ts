import type { Description } from '#engine/rules.ts';
import { labelledLines } from '#engine/words.ts';
import { allCorrupted } from './chaos/corruption.ts';
import { ratingOf } from './core/abilities.ts';
import { CHARACTERISTICS } from './core/characteristics.ts';
import { statBlock } from './core/stat-block.ts';
import type { Ability } from './core/state.ts';
import type { RqgSheet } from './rules.ts';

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
