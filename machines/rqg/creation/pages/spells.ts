import { sum } from '#dice/dice.ts';
import { blankLines, cellOf, linesIn } from '#engine/cells.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import type { RqgEvent } from '#games/rqg/core/define.ts';
import { MAGIC_NAMES, nameSpell, type Spell } from '#games/rqg/core/particulars.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { tallySpells } from '#games/rqg/creation/allowances.ts';
import type { Recipe } from '#games/rqg/magic/recipes.ts';
import { knownAs, listedAs, SPELLS } from '#games/rqg/magic/spells.ts';
import type { SheetPage } from './page.ts';

const POINTS = { max: 99, usual: 9 };
const MORE = { spirit: 'More spirit magic', rune: 'More Rune spells' } as const;
type Magic = keyof typeof MORE;

const spellOf = ({ name, cost }: Recipe): Spell => ({
  name,
  magic: cost?.of === 'Rune' ? 'rune' : 'spirit',
  points: cost?.points,
});

/** The listed spells as the sheet has them, and its others. Sorcery is left alone. */
function offered(sheet: RqgSheet): Map<string, Spell> {
  const all = [...SPELLS.map((recipe) => knownAs(sheet, recipe) ?? spellOf(recipe)), ...sheet.spells.values()];
  return new Map(all.filter(({ magic }) => magic !== 'sorcery').map((spell) => [spell.name, spell]));
}

/** It is learnt to so many points, where the rest are only known or not. */
const isRated = ({ name, magic }: Spell): boolean => magic === 'spirit' && listedAs(name)?.isVariable === true;

function ticks(sheet: RqgSheet, magic: Magic): Field {
  const spells = [...offered(sheet).values()].filter((spell) => spell.magic === magic && !isRated(spell));
  return {
    kind: 'many',
    key: magic,
    label: MAGIC_NAMES[magic],
    options: spells.map((spell) => ({ id: spell.name, label: magic === 'spirit' ? nameSpell(spell) : spell.name })),
    initial: [...sheet.spells.keys()],
  };
}

function spellFields(sheet: RqgSheet): Fields {
  const grid = { ...POINTS, grid: 'Spirit magic, by the point', columns: 2 };
  const rated = [...offered(sheet).values()].filter(isRated);
  return [
    ticks(sheet, 'rune'),
    ticks(sheet, 'spirit'),
    ...rated.map(({ name, points = 1 }) => cellOf(grid, name, sheet.spells.has(name) ? points : undefined)),
    blankLines({ ...POINTS, grid: MORE.spirit }, { label: 'Other spirit spell' }),
    blankLines({ ...POINTS, grid: MORE.rune }, { label: 'Other Rune spell' }),
  ];
}

function spellsIn(sheet: RqgSheet, values: Values): Map<string, Spell> {
  const all = offered(sheet);
  const ticked = [...values.list('rune'), ...values.list('spirit')].flatMap((name) => all.get(name) ?? []);
  const usualName = (name: string): string => (knownAs(sheet, { name }) ?? listedAs(name))?.name ?? name;
  const written = linesIn(values, usualName).flatMap(({ name, number, addedTo }): Spell[] => {
    const usual = all.get(name) ?? { name, magic: addedTo === MORE.rune ? 'rune' : 'spirit' };
    return number || addedTo ? [{ ...usual, ...(number ? { points: number } : {}) }] : [];
  });
  return new Map([...ticked, ...written].map((spell) => [spell.name, spell]));
}

export const spells: SheetPage = {
  description: 'Tick the spells, and write in any that are not listed.',
  ask: ({ sheet }) => ({ title: 'Spells', fields: spellFields(sheet) }),
  save({ sheet }, { values }) {
    const wanted = spellsIn(sheet, values);
    const dropped = [...offered(sheet).keys()].filter((name) => sheet.spells.has(name) && !wanted.has(name));
    return [
      ...dropped.map((name): RqgEvent => ({ type: 'rqg.spell-removed', name })),
      ...[...wanted.values()].flatMap((spell): RqgEvent[] => {
        const from = sheet.spells.get(spell.name);
        return from && from.points === spell.points ? [] : [{ type: 'rqg.spell-set', from, spell }];
      }),
    ];
  },
};

export const startingSpells: SheetPage = {
  ...spells,
  description: 'An initiate has three Rune spells and 5 points of spirit magic.',
  ask: (context) => ({
    ...spells.ask(context),
    preview(values) {
      const picked = [...spellsIn(context.sheet, values).values()];
      const spirit = picked.filter(({ magic }) => magic === 'spirit');
      return tallySpells(picked.length - spirit.length, sum(spirit.map(({ points = 1 }) => points)));
    },
  }),
};
