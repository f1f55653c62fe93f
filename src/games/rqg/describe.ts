import type { Description } from '#engine/game.ts';
import { say } from '#engine/message.ts';
import type { Table } from '#engine/table.ts';
import { labelledLines } from '#engine/words.ts';
import { allCorrupted, chaosOf } from './chaos/corruption.ts';
import { dueOn } from './chaos/due.ts';
import { ratingOf } from './core/abilities.ts';
import { CHARACTERISTICS } from './core/characteristics.ts';
import { statBlock } from './core/stat-block.ts';
import type { Ability } from './core/state.ts';
import { describeHero } from './heroquest/describe.ts';
import type { HeroSheet } from './heroquest/state.ts';
import { isHeroquester } from './heroquest/state.ts';

function chaosLines(sheet: HeroSheet): string[] {
  return labelledLines([
    ['Corrupted', allCorrupted(sheet)],
    ['Taboos broken', sheet.taboos > 0 ? [String(sheet.taboos)] : []],
    ['Manifestations waiting', [...sheet.manifestations.values()].map(({ cause }) => say(cause))],
    ['Chaotic Features', [...sheet.features.values()].map(({ text }) => text ?? 'one still owed')],
  ]);
}

export function describe(sheet: HeroSheet): Description {
  const hero = describeHero(sheet);
  const ratings = (kind: Ability['kind']): Record<string, number> =>
    Object.fromEntries(
      [...sheet.abilities].filter(([, each]) => each.kind === kind).map(([name]) => [name, ratingOf(sheet, name)]),
    );
  const had = CHARACTERISTICS.filter((name) => sheet.characteristics[name]);
  return {
    text: [statBlock(sheet), ...chaosLines(sheet), ...(hero ? [hero.text] : [])].join('\n'),
    facts: {
      characteristics: Object.fromEntries(had.map((name) => [name, sheet.characteristics[name]])),
      runes: ratings('rune'),
      passions: ratings('passion'),
      skills: ratings('skill'),
      ...hero?.facts,
    },
  };
}

export function summary(sheet: HeroSheet, table: Table): string {
  const due = dueOn(sheet, table).length;
  return [
    'RuneQuest',
    chaosOf(sheet) > 0 && `Chaos ${chaosOf(sheet)}%`,
    due > 0 && `${due} due`,
    isHeroquester(sheet) && `Spirit ${sheet.hero.spirit}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
