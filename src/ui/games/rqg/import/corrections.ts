import { capitalised, plain } from '#engine/words.ts';
import { CATEGORIES, type Characteristic } from '#games/rqg/core/characteristics.ts';
import { abilityName, usualCategory } from '#games/rqg/core/names.ts';
import { type Adventurer, LIMITS, type Rated } from '#games/rqg/import/common/adventurer.ts';
import type { Asked } from '#ui/kit/FormDialog.tsx';

type Correct = (change: Partial<Adventurer>) => void;

export const KINDS = { rune: 'Rune', passion: 'Passion', skill: 'skill' } as const;

export function characteristicForm({ characteristics }: Adventurer, name: Characteristic, change: Correct): Asked {
  return {
    title: name,
    fields: [
      {
        kind: 'number',
        key: 'to',
        label: name,
        hint: '0 if the creature has none',
        min: 0,
        max: LIMITS.rating,
        initial: characteristics[name],
      },
    ],
    onSubmit: (values) => change({ characteristics: { ...characteristics, [name]: values.number('to') } }),
  };
}

/** Corrects an ability that stands at `total`, or adds one. A typed rating is a Total, and nothing is added to it. */
export function abilityForm(
  { abilities }: Adventurer,
  kind: Rated['kind'],
  change: Correct,
  old?: Rated,
  total?: number,
): Asked {
  const isTaken = (name: string): boolean =>
    abilities.some((other) => other !== old && plain(other.name) === plain(abilityName(kind, name)));
  return {
    title: old?.name ?? `Add a ${KINDS[kind]}`,
    fields: [
      {
        kind: 'text',
        key: 'name',
        label: 'Name',
        initial: old?.name,
        check: (name) => (isTaken(name) ? 'That is already listed.' : undefined),
      },
      {
        kind: 'number',
        key: 'rating',
        label: kind === 'skill' ? 'Total' : 'Rating',
        min: 0,
        max: LIMITS.rating,
        initial: total,
      },
      (above) => [
        kind === 'skill' && {
          kind: 'one',
          key: 'category',
          label: 'Category',
          options: CATEGORIES.map((id) => ({ id, label: capitalised(id) })),
          initial: old?.category ?? usualCategory(above.text('name')),
        },
      ],
    ],
    onSubmit(values) {
      const [name, rating] = [abilityName(kind, values.text('name')), values.number('rating')];
      const category = CATEGORIES.find((each) => each === values.text('category'));
      const isSame = old && rating === total && category === old.category;
      const ability: Rated = isSame ? { ...old, name } : { kind, name, rating, category, checked: old?.checked };
      change({ abilities: old ? abilities.map((each) => (each === old ? ability : each)) : [...abilities, ability] });
    },
    other: old && { label: 'Leave out', act: () => change({ abilities: abilities.filter((each) => each !== old) }) },
  };
}
