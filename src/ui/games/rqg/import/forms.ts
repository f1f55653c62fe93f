import type { Field, Fields, NumberField, TextField, Values } from '#engine/field.ts';
import { capitalised, nameKey } from '#engine/words.ts';
import { BODY_PLANS } from '#games/rqg/combat/bodies.ts';
import { readBody, writeBody } from '#games/rqg/combat/body-text.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { CATEGORIES, type Characteristic } from '#games/rqg/core/characteristics.ts';
import { abilityName, usualCategory } from '#games/rqg/core/names.ts';
import { printedDice } from '#games/rqg/core/printed-damage.ts';
import { faultInDice, weaponFields, weaponIn } from '#games/rqg/core/weapon-commands.ts';
import {
  type Adventurer,
  type FoundWeapon,
  KIND_NAMES,
  LIMITS,
  poolOf,
  type Rated,
} from '#games/rqg/import/common/adventurer.ts';
import {
  type Correction,
  leavingOutAbility,
  replacing,
  replacingAbility,
  setting,
} from '#games/rqg/import/corrections.ts';
import { weaponOf } from '#games/rqg/import/derive.ts';
import type { WholeSheet } from '#games/rqg/models.ts';
import type { Asked } from '#ui/kit/FormDialog.tsx';

/** What a preview shows, and the way to change it. */
export interface Draft {
  /** With every correction and answer. */
  readonly found: Adventurer;
  readonly sheet: WholeSheet;
  correct(...corrections: Correction[]): void;
}

export function numberField(key: string, label: string, initial?: number, more?: Partial<NumberField>): Field {
  return { kind: 'number', key, label, min: 0, max: LIMITS.rating, initial, ...more };
}

export function nameField(entries: readonly { name: string }[], old?: string): TextField {
  const isTaken = (typed: string): boolean =>
    entries.some(({ name }) => name !== old && nameKey(name) === nameKey(typed));
  return {
    kind: 'text',
    key: 'name',
    label: 'Name',
    initial: old,
    check: (typed) => (isTaken(typed) ? 'That is already listed.' : undefined),
  };
}

export const numberIn = (values: Values, key: string): number | undefined =>
  values.has(key) ? values.number(key) : undefined;

/** A form for one of an adventurer's single values. */
export function valueForm(
  draft: Draft,
  title: string,
  field: Field,
  read: (values: Values) => Partial<Adventurer>,
): Asked {
  return { title, fields: [field], corrects: true, onSubmit: (values) => draft.correct(setting(read(values))) };
}

export function characteristicForm({ found, correct }: Draft, name: Characteristic): Asked {
  const hint = 'For a creature in the bestiary, whose copies each roll them.';
  return {
    title: name,
    fields: [
      numberField('to', name, found.characteristics[name], { hint: '0 if the creature has none' }),
      { kind: 'text', key: 'dice', label: 'Dice', hint, optional: true, initial: found.dice[name], check: faultInDice },
    ],
    onSubmit: (values) =>
      correct(({ characteristics, dice: { [name]: _, ...others }, ...rest }) => ({
        ...rest,
        characteristics: { ...characteristics, [name]: values.number('to') },
        dice: values.has('dice') ? { ...others, [name]: printedDice(values.text('dice')) } : others,
      })),
  };
}

export function poolForm({ found, correct }: Draft, pool: 'hit' | 'magic', derived: number | undefined): Asked {
  const hint = derived === undefined ? undefined : `Left blank, it follows the characteristics, which give ${derived}.`;
  return {
    title: `${capitalised(pool)} points`,
    fields: [
      numberField('full', 'When full', found[pool].full, { optional: true, hint }),
      numberField('spent', pool === 'hit' ? 'Lost' : 'Spent', found[pool].spent ?? 0),
    ],
    onSubmit: (values) =>
      correct(setting({ [pool]: { ...poolOf(derived, numberIn(values, 'full')), spent: values.number('spent') } })),
  };
}

export function bodyForm({ found, correct }: Draft): Asked {
  const options = ['As read', ...BODY_PLANS.keys()].map((label) => ({ id: label, label }));
  const keyIn = (values: Values): string => `locations ${values.text('plan')}`;
  return {
    title: 'Hit locations',
    fields: [
      { kind: 'one', key: 'plan', label: 'Shape', options },
      (above) => [
        {
          kind: 'text',
          key: keyIn(above),
          label: 'Locations',
          hint: 'One a line, as “1–4 Right leg 3/5”: faces, name, armour and hit points. “/+1”, “/−1” or none follows the total.',
          long: true,
          initial: writeBody(BODY_PLANS.get(above.text('plan')) ?? found.body),
          check: (text) => readBody(text).error,
        },
      ],
    ],
    onSubmit: (values) => correct(setting({ body: readBody(values.text(keyIn(values))).body })),
  };
}

/** Corrects an ability, or adds one. A typed rating is a Total, and nothing is added to it. */
export function abilityForm({ found, sheet, correct }: Draft, listed: Rated['kind'], old?: Rated): Asked {
  const total = old && ratingOf(sheet, old.name);
  const kinds = Object.entries(KIND_NAMES).map(([id, label]) => ({ id, label: capitalised(label) }));
  const kindIn = (values: Values): Rated['kind'] => (values.text('kind') || listed) as Rated['kind'];
  const categoryFields = (above: Values): Fields => [
    kindIn(above) === 'skill' && {
      kind: 'one',
      key: 'category',
      label: 'Category',
      options: CATEGORIES.map((id) => ({ id, label: capitalised(id) })),
      initial: old?.category ?? usualCategory(above.text('name')),
    },
  ];
  return {
    title: old?.name ?? `Add a ${KIND_NAMES[listed]}`,
    fields: [
      nameField(found.abilities, old?.name),
      numberField('rating', listed === 'skill' ? 'Total' : 'Rating', total),
      old !== undefined && { kind: 'one', key: 'kind', label: 'It is a', options: kinds, initial: listed },
      categoryFields,
      { kind: 'toggle', key: 'checked', label: 'Experience check', initial: old?.checked },
    ],
    onSubmit(values) {
      const [kind, rating, checked] = [kindIn(values), values.number('rating'), values.flag('checked')];
      const name = abilityName(kind, values.text('name'));
      const category = CATEGORIES.find((each) => each === values.text('category'));
      const isSame = old && kind === old.kind && rating === total && category === old.category;
      correct(
        replacingAbility(
          old,
          isSame ? { ...old, name, checked, isUnusual: false } : { kind, name, rating, category, checked },
        ),
      );
    },
    other: old && { label: 'Leave out', act: () => correct(leavingOutAbility(old.name)) },
  };
}

/** The sheet's own form for a weapon. A skill that it names and that is not listed is added. */
export function weaponForm({ found, sheet, correct }: Draft, old?: FoundWeapon): Asked {
  const from = old && weaponOf(old, found);
  return {
    title: old?.name ?? 'Add a weapon',
    fields: [nameField(found.weapons, old?.name), (above) => weaponFields(sheet, above.text('name'), from)],
    onSubmit(values) {
      const [weapon, totals] = weaponIn(sheet, values.text('name'), values, from);
      const skills = [...totals].filter(([name]) => !sheet.abilities.has(name));
      correct(
        ...skills.map(([name, rating]) =>
          replacing('abilities', undefined, { kind: 'skill', category: 'weapons', name, rating }),
        ),
        replacing('weapons', old?.name, { ...weapon, spent: old?.spent }),
      );
    },
    other: old && { label: 'Leave out', act: () => correct(replacing('weapons', old.name)) },
  };
}
