import type { Grid, Line, Numbers } from '#engine/cells.ts';
import { blankLines, cellKey, cellOf, cellsOf, linesIn } from '#engine/cells.ts';
import { groupBy } from '#engine/collections.ts';
import type { Fields, NumberField, Values } from '#engine/field.ts';
import { capitalised } from '#engine/words.ts';
import { categoryOf, ratingOf, spelled } from '#games/rqg/core/abilities.ts';
import { KIND_NAMES } from '#games/rqg/core/ability-commands.ts';
import { CATEGORIES, CHARACTERISTICS, isCharacteristic } from '#games/rqg/core/characteristics.ts';
import { COMMON_WEAPONS } from '#games/rqg/core/common-weapons.ts';
import { kindOf } from '#games/rqg/core/names.ts';
import { CHAOS, ELEMENTS, oppositeOf, PAIRS, RUNES } from '#games/rqg/core/runes.ts';
import { STANDARD_SKILLS, standardSkill, WEAPON_SKILLS } from '#games/rqg/core/skills.ts';
import type { Ability, RqgSheet } from '#games/rqg/core/state.ts';
import type { Kind } from '#games/rqg/creation/plan.ts';

// The lists of a sheet, which are the same whether an adventurer is made or copied.

/** How the numbers of a list are keyed. */
export type Range = Pick<Grid, 'min' | 'max' | 'usual' | 'presets'>;

export const PERCENT: Range = { max: 999, usual: 99 };

export const USUAL_PASSIONS = [
  'Honor',
  'Love (Family)',
  'Loyalty (Clan)',
  'Loyalty (Tribe)',
  'Loyalty (Temple)',
  'Devotion',
];

/** A sheet names a weapon's skill after the weapon, so the kinds of weapon are listed only if they are on it. */
const KINDS_OF_WEAPON = new Set(WEAPON_SKILLS.values());
const LISTED_SKILLS = [
  ...STANDARD_SKILLS.map(({ name }) => name).filter((name) => !KINDS_OF_WEAPON.has(name)),
  ...COMMON_WEAPONS.flatMap(({ name, more = [] }) => [name, ...more.flatMap(({ skill }) => skill ?? [])]),
];

/** A listed weapon for which the rules that we have give no base chance. */
export const lacksBase = (name: string): boolean => LISTED_SKILLS.includes(name) && !standardSkill(name);

/** What a name stands for, on the sheet or in the rules. */
export function kindNamed(sheet: RqgSheet, name: string): Kind | undefined {
  return isCharacteristic(name) ? 'characteristic' : (sheet.abilities.get(name)?.kind ?? kindOf(name));
}

/** One kind of ability as the sheet has it. */
export function ratingsOn(sheet: RqgSheet, kind: Ability['kind']): Numbers {
  return new Map(
    [...sheet.abilities].flatMap(([name, own]) => (own.kind === kind ? [[name, ratingOf(sheet, name)]] : [])),
  );
}

export const linesOf = (sheet: RqgSheet, kind: Ability['kind'], values: Values): Line[] =>
  linesIn(values, (name) => spelled(sheet, kind, name));

function moreOf(sheet: RqgSheet, kind: Ability['kind'], range: Range, suggestions?: readonly string[]): Fields[number] {
  function check(typed: string): string | undefined {
    const name = spelled(sheet, kind, typed);
    const taken = kindNamed(sheet, name) ?? kind;
    return taken === kind ? undefined : `${name} is a ${taken === 'characteristic' ? taken : KIND_NAMES[taken]}.`;
  }
  const noun = kind === 'skill' ? kind : KIND_NAMES[kind];
  return blankLines({ ...range, grid: `More ${noun}s` }, { label: `Other ${noun}`, suggestions, check });
}

/** The usual names, and those that are given or on the sheet. */
function namesFor(sheet: RqgSheet, kind: Ability['kind'], usual: readonly string[], given: Numbers): string[] {
  const free = usual.filter((name) => (kindNamed(sheet, name) ?? kind) === kind);
  return [...free, ...ratingsOn(sheet, kind).keys(), ...given.keys()];
}

export const characteristicCells = (given: Numbers, range: Range = { max: 999, usual: 29 }): Fields =>
  cellsOf({ ...range, grid: 'Characteristics', columns: 2 }, CHARACTERISTICS, given);

const RUNE_GRID = { columns: 2, hasEmblem: true };

export const elementCells = (given: Numbers, range: Range): Fields =>
  cellsOf({ ...range, ...RUNE_GRID, grid: 'Elements' }, ELEMENTS, given);

/** Keying a Rune empties its opposite, unless that is among `kept`. */
export function pairCells(given: Numbers, range: Range, kept?: Values): Fields {
  const grid = { ...range, ...RUNE_GRID, max: 100, grid: 'Pairs' };
  return PAIRS.flat().map((rune) => {
    const opposite = cellKey(oppositeOf(rune) ?? '');
    return cellOf({ ...grid, clears: kept?.has(opposite) ? undefined : opposite }, rune, given.get(rune));
  });
}

const isOnGrid = (rune: string): boolean => ELEMENTS.includes(rune) || oppositeOf(rune) !== undefined;

export const otherRuneCells = (given: Numbers, range: Range): Fields =>
  cellsOf(
    { ...range, grid: 'More Runes' },
    [...given.keys()].filter((rune) => !isOnGrid(rune)),
    given,
  );

export const moreRunes = (sheet: RqgSheet, range: Range): Fields[number] =>
  moreOf(
    sheet,
    'rune',
    range,
    [...RUNES, CHAOS].filter((rune) => !isOnGrid(rune)),
  );

export const passionCells = (sheet: RqgSheet, given: Numbers, range: Range): Fields => [
  ...cellsOf({ ...range, grid: 'Passions' }, namesFor(sheet, 'passion', USUAL_PASSIONS, given), given),
  moreOf(sheet, 'passion', range, ['Devotion', 'Fear', 'Hate', 'Love', 'Loyalty']),
];

export function skillCells(sheet: RqgSheet, given: Numbers, range: Range): NumberField[] {
  const names = namesFor(sheet, 'skill', LISTED_SKILLS, given).sort((a, b) => a.localeCompare(b, 'en'));
  const byCategory = groupBy(names, (name) => categoryOf(sheet, name));
  return CATEGORIES.flatMap((category) => {
    const grid = category === 'other' ? 'More skills' : capitalised(category);
    return cellsOf({ ...range, grid }, byCategory.get(category) ?? [], given);
  });
}

export const moreSkills = (sheet: RqgSheet, range: Range): Fields[number] =>
  moreOf(sheet, 'skill', range, ['Cult Lore', 'Speak Tradetalk', 'Read/Write']);
