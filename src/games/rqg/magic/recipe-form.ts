import type { Field, Fields, Values } from '#engine/field.ts';
import { capitalised } from '#engine/words.ts';
import { CATEGORIES, CHARACTERISTICS } from '../core/characteristics.ts';
import { type Effect, LASTING, type Modifier, readMultiplier, type Target } from '../core/effects.ts';
import { rollable } from '../core/search.ts';
import type { RqgSheet } from '../core/state.ts';
import type { Recipe } from './recipes.ts';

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

function targetFields(sheet: RqgSheet, kind: string, from?: Target): Fields {
  const initial = from?.kind === kind && 'name' in from ? from.name : undefined;
  // Another character at the table may have saved it for an ability that this one lacks.
  const abilities = [...new Set([...rollable(sheet), ...(initial ? [initial] : [])])];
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

export function recipeOf(name: string, values: Values): Recipe {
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

export function recipeFields(sheet: RqgSheet, from?: Recipe): Fields {
  const [change] = from?.changes ?? [];
  return [
    one('kind', 'It changes', TARGETS, change?.target.kind),
    (above) => targetFields(sheet, above.text('kind'), change?.target),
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
  ];
}
