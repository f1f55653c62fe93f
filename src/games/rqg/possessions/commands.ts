import * as v from 'valibot';
import { definersFor } from '#engine/define.ts';
import { firmly } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import { nameKey } from '#engine/words.ts';
import { lunars, type OwningSheet, type PossessionEvent } from './layer.ts';

const { command } = definersFor<OwningSheet, PossessionEvent, Table, TableEvent>();

const MOST = 999_999_999;

export const changeMoney = command({
  id: 'possessions.change-money',
  title: () => 'Money',
  form: ({ sheet: { money } }) => ({
    title: `Money: ${lunars(money)}`,
    fields: [
      money > 0 && {
        kind: 'one',
        key: 'how',
        label: 'Change',
        options: [
          { id: 'gain', label: 'Gain' },
          { id: 'spend', label: 'Spend' },
        ],
      },
      (above) => [
        {
          kind: 'number',
          key: 'amount',
          label: money > 0 ? 'Lunars' : 'Lunars gained',
          min: 1,
          max: MOST,
          ...(above.text('how') === 'spend' && { max: money, tooMuch: `You have only ${lunars(money)}.` }),
        },
      ],
      { kind: 'text', key: 'why', label: 'What for', optional: true },
    ],
  }),
  decide({ sheet: { money: from } }, values) {
    const by = values.number('amount') * (values.text('how') === 'spend' ? -1 : 1);
    return [{ type: 'possessions.money-changed', from, by, why: values.text('why') || undefined }];
  },
});

export const writeRansom = command({
  id: 'possessions.write-ransom',
  title: () => 'Ransom',
  form: ({ sheet }) => ({
    corrects: true,
    fields: [{ kind: 'number', key: 'to', label: 'Lunars', min: 0, max: MOST, optional: true, initial: sheet.ransom }],
  }),
  decide: (_, values) => [{ type: 'possessions.ransom-set', to: values.has('to') ? values.number('to') : undefined }],
});

export const dropItem = command({
  id: 'possessions.drop-item',
  input: v.object({ name: v.string() }),
  examples: ({ sheet }) => [...sheet.gear.keys()].map((name) => ({ name })),
  title: () => 'Gear',
  decide: ({ sheet, input: { name } }) => [sheet.gear.has(name) && { type: 'possessions.item-removed', name }],
});

export const writeItem = command({
  id: 'possessions.write-item',
  input: v.object({ name: v.optional(v.string()) }),
  examples: ({ sheet }) => [{}, ...[...sheet.gear.keys()].map((name) => ({ name }))],
  title: () => 'Gear',
  refusal: ({ sheet, input: { name } }) =>
    name === undefined || sheet.gear.has(name) ? undefined : firmly('That is not on the sheet.'),
  form({ sheet, input: { name } }) {
    const taken = [...sheet.gear.keys()].filter((other) => other !== name).map(nameKey);
    const check = (typed: string): string | undefined =>
      taken.includes(nameKey(typed)) ? `${typed} is on the sheet already.` : undefined;
    return {
      title: name ?? 'Add gear',
      corrects: name !== undefined,
      fields: [
        { kind: 'text', key: 'name', label: 'Name', initial: name, check },
        {
          kind: 'number',
          key: 'count',
          label: 'How many',
          min: 1,
          max: 9999,
          initial: sheet.gear.get(name ?? '')?.count ?? 1,
        },
      ],
      other: name !== undefined && linkTo('Remove', dropItem, { name }),
    };
  },
  decide: ({ input: { name } }, values) => [
    name !== undefined && name !== values.text('name') && { type: 'possessions.item-removed', name },
    { type: 'possessions.item-set', item: { name: values.text('name'), count: values.number('count') } },
  ],
});
