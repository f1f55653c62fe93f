import type { Field, Fields, Values } from '#engine/field.ts';
import { capitalised, plain } from '#engine/words.ts';
import { CATEGORIES, CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { type Effect, LASTING, type Modifier, readMultiplier, type Target } from '#games/rqg/core/effects.ts';
import { rollable } from '#games/rqg/core/search.ts';
import { type Recipe, type RecipeEvent, SITUATIONS, SPELLS } from '#games/rqg/magic/recipes.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import type { ActiveRqg } from './seat.ts';

function one(key: string, label: string, labels: Record<string, string>, initial?: string): Field {
  const options = Object.entries(labels).map(([id, text]) => ({ id, label: capitalised(text) }));
  return { kind: 'one', key, label, options, initial };
}

const TARGETS = {
  ability: 'One ability',
  characteristic: 'A characteristic',
  category: 'A category of skills',
  attacks: 'Attacks',
  everything: 'Every roll',
};

function targetFields(active: ActiveRqg, kind: string, from?: Target): Fields {
  const initial = from?.kind === kind && 'name' in from ? from.name : undefined;
  // Another character at the table may have saved it for an ability that this one lacks.
  const abilities = [...new Set([...rollable(active.sheet()), ...(initial ? [initial] : [])])];
  const names = { ability: abilities, characteristic: CHARACTERISTICS, category: CATEGORIES }[kind];
  const options = names?.map((id) => ({ id, label: capitalised(id) }));
  return [options !== undefined && { kind: 'one', key: kind, label: 'Which', options, initial }];
}

function amountField(how: string, from?: Modifier): Field {
  if (how === 'add') return { kind: 'number', key: 'add', label: 'Amount', min: -999, max: 999, initial: from?.add };
  const check = (text: string): string | undefined =>
    readMultiplier(text) ? undefined : 'Write a number under 100, like 2, 1.5 or 1/2.';
  return { kind: 'text', key: 'multiply', label: 'Times', initial: from?.multiply, check };
}

function lastingField(kind: string, from?: Recipe): Field {
  // Only a roll's own modifiers are spent by it, and a characteristic is not one.
  const { roll, ...longer } = LASTING;
  return one('lasts', 'It lasts', kind === 'characteristic' ? longer : { roll, ...longer }, from?.lasts ?? 'scene');
}

function recipeOf(name: string, values: Values): Recipe {
  const [kind, of] = [values.text('kind'), values.text('of')];
  const target = { kind, name: values.text(kind) || undefined } as Target;
  const amount =
    values.text('how') === 'add'
      ? { add: values.number('add') }
      : { multiply: readMultiplier(values.text('multiply')) };
  return {
    name,
    changes: [{ target, ...amount }],
    lasts: values.text('lasts') as Effect['lasts'],
    cost: of === 'magic' || of === 'Rune' ? { points: values.number('points'), of } : undefined,
  };
}

/** Defines an effect and begins it, or changes one that the table has saved. */
export function editEffect(active: ActiveRqg, from?: Recipe): void {
  const [change] = from?.changes ?? [];
  const taken = new Set([...SPELLS, ...SITUATIONS, ...active.table().recipes.values()].map(({ name }) => plain(name)));
  const check = (typed: string): string | undefined =>
    taken.has(plain(typed)) ? `There is an effect called ${typed} already.` : undefined;
  const record = (event: RecipeEvent): Promise<void> => active.editTable('The table’s effects', [event]);

  async function submit(values: Values): Promise<void> {
    const recipe = recipeOf(from?.name ?? values.text('name'), values);
    const use = from ? 'save' : values.text('use');
    if (use !== 'once') await record({ type: 'rqg.recipe-saved', recipe });
    if (use !== 'save') await active.playQuietly(casting, { recipe });
  }

  ask({
    title: from?.name ?? 'Add an effect',
    fields: [
      !from && { kind: 'text', key: 'name', label: 'Name', check },
      one('kind', 'It changes', TARGETS, change?.target.kind),
      (above) => targetFields(active, above.text('kind'), change?.target),
      one('how', 'By', { add: 'Adding', multiply: 'Multiplying' }, change?.multiply ? 'multiply' : 'add'),
      (above) => [amountField(above.text('how'), change)],
      (above) => [lastingField(above.text('kind'), from)],
      one('of', 'It costs', { nothing: 'Nothing', magic: 'Magic points', Rune: 'Rune points' }, from?.cost?.of),
      (above) => [
        above.text('of') !== 'nothing' && {
          kind: 'number',
          key: 'points',
          label: 'Points',
          min: 1,
          max: 99,
          initial: from?.cost?.points ?? 1,
        },
      ],
      !from && one('use', 'Use it', { both: 'Now, and keep it', once: 'Only now', save: 'Later' }),
    ],
    corrects: from !== undefined,
    onSubmit: submit,
    other: from && { label: 'Remove', act: () => record({ type: 'rqg.recipe-removed', name: from.name }) },
  });
}
