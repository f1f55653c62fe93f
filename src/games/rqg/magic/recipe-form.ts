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
  armour: 'Armour',
  damage: 'Damage',
  'strike rank': 'Strike rank',
};

const ONLY_ADDED = ['armour', 'damage', 'strike rank'];
const MOST_CHANGES = 6;

/** The fields of each change after the first have its number after their keys and labels. */
const numbered = (text: string, place: number): string => (place > 0 ? `${text} ${place + 1}` : text);

function targetField(sheet: RqgSheet, kind: string, place: number, from?: Target): Field | false {
  const initial = from?.kind === kind && 'name' in from ? from.name : undefined;
  // Another character at the table may have saved it for an ability that this one lacks.
  const abilities = [...new Set([...rollable(sheet), ...(initial ? [initial] : [])])];
  const names = { ability: abilities, characteristic: CHARACTERISTICS, category: CATEGORIES }[kind];
  const options = names?.map((id) => ({ id, label: capitalised(id) }));
  return (
    options !== undefined && {
      kind: 'one',
      key: numbered(kind, place),
      label: numbered('Which', place),
      options,
      initial,
    }
  );
}

function amountField(how: string, place: number, from?: Modifier): Field {
  if (how !== 'multiply')
    return {
      kind: 'number',
      key: numbered('add', place),
      label: numbered('Amount', place),
      min: -999,
      max: 999,
      initial: from?.add,
    };
  const check = (text: string): string | undefined =>
    readMultiplier(text) ? undefined : 'Write a number under 100, like 2, 1.5 or 1/2.';
  return {
    kind: 'text',
    key: numbered('multiply', place),
    label: numbered('Times', place),
    initial: from?.multiply,
    check,
  };
}

function oneChange(sheet: RqgSheet, place: number, from?: Modifier): Fields {
  const [kind, how] = [numbered('kind', place), numbered('how', place)];
  const ways = { add: 'Adding', multiply: 'Multiplying' };
  return [
    one(kind, numbered('It changes', place), TARGETS, from?.target.kind),
    (above) => [
      targetField(sheet, above.text(kind), place, from?.target),
      !ONLY_ADDED.includes(above.text(kind)) &&
        one(how, numbered('By', place), ways, from?.multiply ? 'multiply' : 'add'),
    ],
    (above) => [amountField(above.text(how), place, from)],
  ];
}

const places = (values: Values): number[] => Array.from({ length: values.number('changes') }, (_, place) => place);

export function changeFields(sheet: RqgSheet, from: readonly Modifier[], min: number): Fields {
  const [initial, presets] = [Math.max(min, from.length), [min, min + 1, min + 2]];
  return [
    {
      kind: 'number',
      key: 'changes',
      label: 'Numbers that it raises or lowers',
      min,
      max: MOST_CHANGES,
      initial,
      presets,
    },
    (above) => places(above).flatMap((place) => oneChange(sheet, place, from[place])),
  ];
}

export function changesIn(values: Values): Modifier[] {
  return places(values).map((place) => {
    const text = (key: string): string => values.text(numbered(key, place));
    const target = { kind: text('kind'), name: text(text('kind')) || undefined } as Target;
    return text('how') === 'multiply'
      ? { target, multiply: readMultiplier(text('multiply')) }
      : { target, add: values.number(numbered('add', place)) };
  });
}

function lastingField(above: Values, from?: Recipe): Field {
  // Only a roll's own modifiers are spent by it.
  const isOfRolls = changesIn(above).every(({ target }) => ![...ONLY_ADDED, 'characteristic'].includes(target.kind));
  const { roll, ...longer } = LASTING;
  return one('lasts', 'It lasts', isOfRolls ? { roll, ...longer } : longer, from?.lasts ?? 'scene');
}

export function recipeOf(name: string, values: Values): Recipe {
  const of = values.text('of');
  return {
    name,
    changes: changesIn(values),
    lasts: values.text('lasts') as Effect['lasts'],
    cost: of === 'magic' || of === 'Rune' ? { points: values.number('points'), of } : undefined,
  };
}

export function recipeFields(sheet: RqgSheet, from?: Recipe): Fields {
  return [
    ...changeFields(sheet, from?.changes ?? [], 1),
    (above) => [lastingField(above, from)],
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
