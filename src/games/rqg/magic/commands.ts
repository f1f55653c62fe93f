import * as v from 'valibot';
import type { Fields, Values } from '#engine/field.ts';
import { linkTo } from '#engine/prompt.ts';
import { nameKey } from '#engine/words.ts';
import { entryCommand } from '../core/particular-commands.ts';
import type { Spell } from '../core/particulars.ts';
import { MAGIC_NAMES, MAGICS } from '../core/particulars.ts';
import type { MagicTable } from './define.ts';
import { command, tableCommand } from './define.ts';
import { recipeFields, recipeOf } from './recipe-form.ts';
import { SPELLS } from './recipes.ts';

function spellFields(above: Values, from?: Spell): Fields {
  const listed = SPELLS.find(({ name }) => nameKey(name) === nameKey(above.text('name')));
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
    { kind: 'number', key: 'points', label: 'Points', hint: '0 to leave them out.', min: 0, max: 99, initial },
  ];
}

export const writeSpell = entryCommand<Spell>({
  noun: 'spell',
  list: 'spells',
  suggestions: SPELLS.map(({ name }) => name),
  form: (_, from) => ({ fields: [(above) => spellFields(above, from)] }),
  events(_, name, values, from) {
    const spell = { name, magic: values.text('magic') as Spell['magic'], points: values.number('points') || undefined };
    return [{ type: 'rqg.spell-set', from, spell }];
  },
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
