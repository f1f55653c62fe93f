import type { Fields, Values } from '#engine/field.ts';
import { counted } from '#engine/words.ts';
import { MAGIC_NAMES, MAGICS, RANK_NAMES, RANKS, type Rank } from '#games/rqg/core/particulars.ts';
import { type Adventurer, type FoundSpell, type FoundStore, LIMITS } from '#games/rqg/import/common/adventurer.ts';
import { replacing } from '#games/rqg/import/corrections.ts';
import type { Asked } from '#ui/kit/FormDialog.tsx';
import { type Draft, nameField, numberField, numberIn } from './forms.ts';

// The plain lists of a preview: how each tells an entry, and asks for one.

export interface Row {
  readonly name: string;
  readonly detail?: string;
  readonly value?: string;
  form(): Asked;
}

export interface Listing {
  readonly title: string;
  readonly add?: { readonly label: string; form(): Asked };
  readonly rows: readonly Row[];
}

type Key = 'cults' | 'spells' | 'stores' | 'gear' | 'features';

interface List<Entry> {
  readonly title: string;
  readonly adding: string;
  /** Its entries are sentences. */
  readonly isLong?: boolean;
  detail?(entry: Entry): string;
  fields?(old?: Entry): Fields;
  read(name: string, values: Values): Entry;
}

function listing<Which extends Key>(key: Which, list: List<Adventurer[Which][number]>): (draft: Draft) => Listing {
  return ({ found, correct }) => {
    const entries: readonly Adventurer[Which][number][] = found[key];
    const form = (old?: Adventurer[Which][number]): Asked => ({
      title: old?.name ?? list.adding,
      fields: [{ ...nameField(entries, old?.name), long: list.isLong }, ...(list.fields?.(old) ?? [])],
      onSubmit: (values) => correct(replacing(key, old?.name, list.read(values.text('name'), values))),
      other: old && { label: 'Leave out', act: () => correct(replacing(key, old.name)) },
    });
    const rows = entries.map((entry) => ({ name: entry.name, detail: list.detail?.(entry), form: () => form(entry) }));
    return { title: list.title, add: { label: list.adding, form }, rows };
  };
}

export const tellPoints = (full: number, spent: number | undefined, one: string): string =>
  (spent ? `${full - spent} of ` : '') + counted(full, one);

const spentField =
  (spent = 0) =>
  (above: Values): Fields => [numberField('spent', 'Spent', spent, { max: above.number('points') })];

const STORE_NAMES = { crystal: 'Crystal', spirit: 'Bound spirit' };

export const PLAIN_LISTS = [
  listing('cults', {
    title: 'Cults',
    adding: 'Add a cult',
    detail: ({ rank, runePoints, spent }) => `${RANK_NAMES[rank]}, ${tellPoints(runePoints, spent, 'Rune point')}`,
    fields: (old) => [
      {
        kind: 'one',
        key: 'rank',
        label: 'Rank',
        options: RANKS.map((id) => ({ id, label: RANK_NAMES[id] })),
        initial: old?.rank ?? 'initiate',
      },
      numberField('points', 'Rune points, when full', old?.runePoints),
      spentField(old?.spent),
    ],
    read: (name, values) => ({
      name,
      rank: values.text('rank') as Rank,
      runePoints: values.number('points'),
      spent: values.number('spent'),
    }),
  }),
  listing('spells', {
    title: 'Spells',
    adding: 'Add a spell',
    detail: ({ magic, points }) => MAGIC_NAMES[magic] + (points ? `, ${counted(points, 'point')}` : ''),
    fields: (old) => [
      {
        kind: 'one',
        key: 'magic',
        label: 'Kind',
        options: MAGICS.map((id) => ({ id, label: MAGIC_NAMES[id] })),
        initial: old?.magic,
      },
      numberField('points', 'Points', old?.points, { optional: true }),
    ],
    read: (name, values) => ({
      name,
      magic: values.text('magic') as FoundSpell['magic'],
      points: numberIn(values, 'points'),
    }),
  }),
  listing('stores', {
    title: 'Crystals and bound spirits',
    adding: 'Add a crystal or bound spirit',
    detail: ({ kind, points, spent }) => `${STORE_NAMES[kind]}, ${tellPoints(points, spent, 'magic point')}`,
    fields: (old) => [
      {
        kind: 'one',
        key: 'kind',
        label: 'It is a',
        options: Object.entries(STORE_NAMES).map(([id, label]) => ({ id, label })),
        initial: old?.kind,
      },
      numberField('points', 'Magic points, when full', old?.points, { min: 1 }),
      spentField(old?.spent),
    ],
    read: (name, values) => ({
      name,
      kind: values.text('kind') as FoundStore['kind'],
      points: values.number('points'),
      spent: values.number('spent'),
    }),
  }),
  listing('features', {
    title: 'Chaotic Features',
    adding: 'Add a Chaotic Feature',
    isLong: true,
    read: (name) => ({ name }),
  }),
  listing('gear', {
    title: 'Gear',
    adding: 'Add gear',
    detail: ({ count }) => (count === 1 ? '' : `× ${count}`),
    fields: (old) => [numberField('count', 'How many', old?.count ?? 1, { min: 1, max: LIMITS.count })],
    read: (name, values) => ({ name, count: values.number('count') }),
  }),
];
