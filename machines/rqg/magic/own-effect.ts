import { plain } from '#engine/words.ts';
import { followUp } from '#engine/world.ts';
import { RECIPES_TITLE } from '#games/rqg/magic/commands.ts';
import { command } from '#games/rqg/magic/define.ts';
import { recipeFields, recipeOf } from '#games/rqg/magic/recipe-form.ts';
import { SITUATIONS } from '#games/rqg/magic/recipes.ts';
import { SPELLS } from '#games/rqg/magic/spells.ts';
import { casting } from './casting.ts';

const USES = [
  { id: 'both', label: 'Cast it now, and save it to cast again' },
  { id: 'once', label: 'Cast it now, without saving it' },
  { id: 'save', label: 'Save it to cast later' },
];

/** Defines an effect, and begins it or saves it for the table. */
export const addEffect = command({
  id: 'rqg.add-effect',
  title: (_, values) => (values.text('use') === 'save' ? RECIPES_TITLE : values.text('name')),
  form({ sheet, table }) {
    const taken = new Set([...SPELLS, ...SITUATIONS, ...table.recipes.values()].map(({ name }) => plain(name)));
    const check = (typed: string): string | undefined =>
      taken.has(plain(typed)) ? `There is an effect called ${typed} already.` : undefined;
    return {
      title: 'Add an effect',
      fields: [
        { kind: 'text', key: 'name', label: 'Name', check },
        ...recipeFields(sheet),
        { kind: 'one', key: 'use', label: 'What to do with it', options: USES },
      ],
    };
  },
  decide(_, values) {
    const [recipe, use] = [recipeOf(values.text('name'), values), values.text('use')];
    return [
      use !== 'once' && { atTable: { type: 'rqg.recipe-saved', recipe } },
      use !== 'save' && followUp(casting, { recipe }),
    ];
  },
});
