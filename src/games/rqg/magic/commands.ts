import * as v from 'valibot';
import type { Fields, Values } from '#engine/field.ts';
import { linkTo } from '#engine/prompt.ts';
import { entryCommand } from '../core/particular-commands.ts';
import type { Spell, Store } from '../core/particulars.ts';
import { MAGIC_NAMES, MAGICS } from '../core/particulars.ts';
import type { RqgSheet } from '../core/state.ts';
import type { MagicTable } from './define.ts';
import { command, tableCommand } from './define.ts';
import { changeFields, changesIn, recipeFields, recipeOf } from './recipe-form.ts';
import { listedAs, SPELLS } from './spells.ts';

function spellFields(sheet: RqgSheet, above: Values, from?: Spell): Fields {
  const listed = listedAs(above.text('name'));
  const magic = from?.magic ?? (listed?.cost?.of === 'Rune' ? 'rune' : 'spirit');
  const initial = from ? (from.points ?? 0) : (listed?.cost?.points ?? 1);
  return [
    {
      kind: 'one',
      key: 'magic',
      label: 'Kind',
      options: MAGICS.map((id) => ({ id, label: MAGIC_NAMES[id] })),
      initial: magic,
    },
    {
      kind: 'number',
      key: 'points',
      label: 'Points',
      hint: 'As many as you know. 0 if it has no set number.',
      min: 0,
      max: 99,
      initial,
    },
    !listed && { kind: 'text', key: 'note', label: 'What it does', optional: true, initial: from?.note },
    ...(listed && !from?.changes ? [] : changeFields(sheet, from?.changes ?? [], 0)),
  ];
}

export const writeSpell = entryCommand<Spell>({
  noun: 'spell',
  list: 'spells',
  suggestions: SPELLS.map(({ name }) => name),
  form: ({ sheet }, from) => ({ fields: [(above) => spellFields(sheet, above, from)] }),
  events(_, name, values, from) {
    const changes = changesIn(values);
    const spell = {
      name,
      magic: values.text('magic') as Spell['magic'],
      points: values.number('points') || undefined,
      note: values.text('note') || undefined,
      changes: changes.length > 0 ? changes : undefined,
    };
    return [{ type: 'rqg.spell-set', from, spell }];
  },
});

const STORE_KINDS = [
  { id: 'crystal', label: 'A crystal', detail: 'You refill it' },
  { id: 'spirit', label: 'A bound spirit', detail: 'It recovers in a day' },
];

export const writeStore = entryCommand<Store>({
  noun: 'store',
  adding: 'Add a crystal or bound spirit',
  list: 'stores',
  form: (_, from) => ({
    fields: [
      { kind: 'one', key: 'kind', label: 'It is', options: STORE_KINDS, initial: from?.kind },
      { kind: 'number', key: 'points', label: 'Magic points, when full', min: 1, max: 999, initial: from?.points },
    ],
  }),
  events: (_, name, values) => [
    {
      type: 'rqg.store-set',
      store: { name, kind: values.text('kind') as Store['kind'], points: values.number('points') },
    },
  ],
});

const input = v.object({ name: v.string() });
const eachRecipe = ({ table }: { table: MagicTable }): { name: string }[] =>
  [...table.recipes.keys()].map((name) => ({ name }));
export const RECIPES_TITLE = 'The table’s effects';

export const removeRecipe = tableCommand({
  id: 'rqg.remove-recipe',
  input,
  examples: eachRecipe,
  title: () => RECIPES_TITLE,
  decide: ({ table, input: { name } }) => (table.recipes.has(name) ? [{ type: 'rqg.recipe-removed', name }] : []),
});

export const changeRecipe = command({
  id: 'rqg.change-recipe',
  input,
  examples: eachRecipe,
  title: () => RECIPES_TITLE,
  form: ({ sheet, table, input }) => ({
    title: input.name,
    fields: recipeFields(sheet, table.recipes.get(input.name)),
    corrects: true,
    other: linkTo('Remove', removeRecipe, input),
  }),
  decide: ({ input }, values) => [{ atTable: { type: 'rqg.recipe-saved', recipe: recipeOf(input.name, values) } }],
});
