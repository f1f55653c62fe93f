import type { Field } from '#engine/field.ts';
import { tableCommand } from './define.ts';
import { EDITABLES, type Editable, editable, editableNumber } from './editables.ts';
import { faultInDice } from './weapon-commands.ts';

const IDS = Object.keys(EDITABLES) as Editable[];

export const editNumbers = tableCommand({
  id: 'rqg.edit-numbers',
  title: () => 'The table’s numbers',
  form: ({ table }) => ({
    corrects: true,
    help: 'These are our rulings. If your book or your group differs, change them here for everyone at the table.',
    fields: IDS.map((key): Field => {
      const [label, usual] = EDITABLES[key];
      return typeof usual === 'number'
        ? {
            kind: 'number',
            key,
            label,
            min: key.endsWith('rounds') ? 1 : 0,
            max: 999,
            initial: editableNumber(table, key),
          }
        : { kind: 'text', key, label, initial: editable(table, key), check: faultInDice };
    }),
  }),
  decide: ({ table }, values) =>
    IDS.flatMap((id) => {
      const to = String(values.all[id]);
      return to === editable(table, id) ? [] : { type: 'rqg.number-edited', id, to };
    }),
});
