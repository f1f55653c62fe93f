import * as v from 'valibot';
import type { Field } from '#engine/field.ts';
import { listed } from '#engine/words.ts';
import { endEffect } from './changes.ts';
import { CHARACTERISTICS } from './characteristics.ts';
import { command } from './define.ts';
import { activeEffects } from './effects.ts';

export const writeCharacteristics = command({
  id: 'rqg.write-characteristics',
  input: v.object({ names: v.array(v.picklist(CHARACTERISTICS)) }),
  examples: () => CHARACTERISTICS.map((name) => ({ names: [name] })),
  title: ({ input }) => `Writing in ${listed(input.names)}`,
  form: ({ sheet, input: { names } }) => ({
    title: names.length > 1 ? 'Characteristics' : listed(names),
    help: 'Write 0 for one that the creature lacks.',
    fields: names.map((name) => ({
      kind: 'number',
      key: name,
      label: name,
      min: 0,
      max: 999,
      initial: sheet.characteristics[name],
      optional: names.length > 1,
    })),
  }),
  decide: ({ sheet, input }, values) =>
    input.names.map((name) => {
      const [from, to] = [sheet.characteristics[name], values.number(name)];
      return values.has(name) && to !== from && { type: 'rqg.characteristic-set', name, from, to };
    }),
});

export const writeReputation = command({
  id: 'rqg.write-reputation',
  title: () => 'Writing in Reputation',
  form: ({ sheet }) => ({
    title: 'Reputation',
    fields: [
      { kind: 'number', key: 'to', label: 'Reputation, in percent', min: 0, max: 999, initial: sheet.reputation },
    ],
  }),
  decide: ({ sheet: { reputation: from } }, values) => [
    values.number('to') !== from && { type: 'rqg.reputation-set', from, to: values.number('to') },
  ],
});

export const moveField = (initial: string): Field => ({
  kind: 'text',
  key: 'move',
  label: 'Move',
  hint: 'Such as “8”, or “4, fly 12”.',
  optional: true,
  initial,
});

export const writeMove = command({
  id: 'rqg.write-move',
  title: () => 'Writing in Move',
  form: ({ sheet }) => ({ title: 'Move', fields: [moveField(sheet.move)] }),
  decide: ({ sheet }, values) => [
    values.text('move') !== sheet.move && { type: 'rqg.move-set', to: values.text('move') },
  ],
});

/** `from` is the text as the form opened, which another phone's may have replaced by the time it is saved. */
export const writeNotes = command({
  id: 'rqg.write-notes',
  input: v.object({ from: v.string() }),
  examples: ({ sheet }) => [{ from: sheet.notes }],
  title: () => 'About',
  form: ({ input }) => ({
    fields: [{ kind: 'text', key: 'to', label: 'Gear, kin, debts', long: true, optional: true, initial: input.from }],
  }),
  decide: ({ input: { from } }, values) => [
    values.text('to') !== from && { type: 'rqg.notes-set', from, to: values.text('to') },
  ],
});

export const dismissEffect = command({
  id: 'rqg.dismiss-effect',
  input: v.object({ id: v.string() }),
  examples: ({ sheet, table }) => activeEffects(sheet.effects, table).map(({ id }) => ({ id })),
  title: () => 'Dismissal',
  decide: ({ sheet, table, input }) =>
    activeEffects(sheet.effects, table)
      .filter(({ id }) => id === input.id)
      .map(endEffect),
});
