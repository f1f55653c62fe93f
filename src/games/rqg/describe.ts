import type { Description } from '#engine/game.ts';
import { say } from '#engine/message.ts';
import type { Table } from '#engine/table.ts';
import { capitalised, labelledLines } from '#engine/words.ts';
import { allCorrupted, chaosOf } from './chaos/corruption.ts';
import { dueOn } from './chaos/due.ts';
import { nameTroubles, nameWounds } from './combat/figures.ts';
import { withMinus } from './combat/wording.ts';
import type { Bodily } from './combat/wounds.ts';
import { sitesOf } from './combat/wounds.ts';
import { ratingOf } from './core/abilities.ts';
import type { Present } from './core/chance.ts';
import { CHARACTERISTICS } from './core/characteristics.ts';
import { maximumOf, pointsOf, withoutEffects } from './core/points.ts';
import { printedDice } from './core/printed-damage.ts';
import { CHAOS } from './core/runes.ts';
import type { Ability } from './core/state.ts';
import { allUses, bonusOf } from './core/weapons.ts';
import { describeHero } from './heroquest/describe.ts';
import type { HeroSheet } from './heroquest/state.ts';
import { isHeroquester } from './heroquest/state.ts';
import type { WholeSheet } from './models.ts';
import { tasksAmong } from './seasons/state.ts';
import { printedSheet } from './stat-block.ts';
import { nameUse } from './stat-tables.ts';

function chaosLines(sheet: HeroSheet): string[] {
  return labelledLines([
    ['Corrupted', allCorrupted(sheet)],
    ['Taboos broken', sheet.taboos > 0 ? [String(sheet.taboos)] : []],
    ['Manifestations waiting', [...sheet.manifestations.values()].map(({ cause }) => say(cause))],
    ['Chaotic Features', [...sheet.features.values()].map(({ text }) => text ?? 'one still owed')],
  ]);
}

/** Only what play has done to a body: the stat block has the rest. */
function woundLines(sheet: WholeSheet): string[] {
  return labelledLines([['Wounds', nameWounds(withoutEffects(sheet) as Bodily)]]);
}

function fightingFacts(sheet: WholeSheet): Description['facts'] {
  const natural = withoutEffects(sheet) as Bodily;
  const uses = allUses(sheet).map((use) => [
    nameUse(use),
    { chance: ratingOf(sheet, use.skill), damage: printedDice(use.damage), bonus: bonusOf(use) },
  ]);
  return {
    hitPoints: maximumOf(natural, 'hit')?.result,
    magicPoints: maximumOf(natural, 'magic')?.result,
    cults: Object.fromEntries([...sheet.cults].map(([name, { runePoints }]) => [name, runePoints])),
    spells: [...sheet.spells.keys()].sort((a, b) => a.localeCompare(b, 'en')),
    weapons: Object.fromEntries(uses),
    locations: Object.fromEntries(
      sitesOf(natural).map(({ name, armour, full }) => [name, { armour, hitPoints: full }]),
    ),
  };
}

export function describe(sheet: WholeSheet): Description {
  const hero = describeHero(sheet);
  const ratings = (kind: Ability['kind']): Record<string, number> =>
    Object.fromEntries(
      [...sheet.abilities].filter(([, each]) => each.kind === kind).map(([name]) => [name, ratingOf(sheet, name)]),
    );
  const had = CHARACTERISTICS.filter((name) => sheet.characteristics[name]);
  return {
    text: [printedSheet(sheet), ...woundLines(sheet), ...chaosLines(sheet), ...(hero ? [hero.text] : [])].join('\n'),
    facts: {
      characteristics: Object.fromEntries(had.map((name) => [name, sheet.characteristics[name]])),
      runes: ratings('rune'),
      passions: ratings('passion'),
      skills: ratings('skill'),
      ...fightingFacts(sheet),
      ...hero?.facts,
    },
  };
}

function pointsLeft(present: Present, pool: 'hit' | 'magic'): string | false {
  const full = maximumOf(present, pool)?.result;
  return full !== undefined && `${withMinus(pointsOf(present, pool))} of ${full} ${pool === 'hit' ? 'HP' : 'MP'}`;
}

const WAITING: Record<ReturnType<typeof dueOn>[number]['kind'], string> = {
  'pow-test': 'POW test owed',
  tie: 'Rune to choose',
  manifestation: 'Manifestation coming',
  feature: 'Feature to write',
  atonement: 'Atoning',
  date: 'Ahead of the date',
};

/** What waits is named and not counted, for Due holds more than a sheet knows of. */
export function summary(sheet: WholeSheet, table: Table): string {
  return [
    pointsLeft({ sheet, table }, 'hit') || 'RuneQuest',
    pointsLeft({ sheet, table }, 'magic'),
    ...nameTroubles({ sheet, table }).map(capitalised),
    chaosOf(sheet) > 0 ? `Chaos ${chaosOf(sheet)}%` : sheet.checks.has(CHAOS) && 'Chaos has a check',
    ...new Set(dueOn(sheet, table).map(({ kind }) => WAITING[kind])),
    chaosOf(sheet) === 0 && sheet.checks.has(CHAOS) && 'Chaos has a check',
    tasksAmong(sheet).length > 0 && 'Season’s end to play',
    sheet.fumbles.size > 0 && 'Fumble to settle',
    isHeroquester(sheet) && `Spirit ${sheet.hero.spirit}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
