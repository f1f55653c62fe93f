import { definersFor } from '#engine/define.ts';
import { type ManyField, optionsOf } from '#engine/field.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import { namesOf } from '../core/abilities.ts';
import type { PinEvent, PinnedSheet } from './layer.ts';
import { rollNames } from './leading.ts';

const { command } = definersFor<PinnedSheet, PinEvent, Table, TableEvent>();

/** Each name is offered once, in the first group that has it. */
function pinFields(sheet: PinnedSheet): ManyField[] {
  const left = new Set(rollNames(sheet));
  const groups: [label: string, names: readonly string[], advanced?: boolean][] = [
    ['Weapons', [...sheet.weapons.keys()]],
    ['Skills', namesOf(sheet, 'skill').toSorted()],
    ['Runes', namesOf(sheet, 'rune')],
    ['Passions', namesOf(sheet, 'passion')],
    ['Characteristics', Object.keys(sheet.characteristics)],
    ['Others', [...sheet.pins]],
    ['Not on the sheet', [...left], true],
  ];
  return groups.flatMap(([label, all, advanced]) => {
    const names = all.filter((name) => left.delete(name));
    const initial = names.filter((name) => sheet.pins.has(name));
    return names.length > 0 ? { kind: 'many', key: label, label, options: optionsOf(names), initial, advanced } : [];
  });
}

export const pinRolls = command({
  id: 'rqg.pin-rolls',
  title: () => 'Pinned rolls',
  form: ({ sheet }) => ({
    help: 'These stay at the top of the sheet. Any room left goes to what you roll most.',
    fields: pinFields(sheet),
  }),
  decide({ sheet }, values) {
    const picked = new Set(pinFields(sheet).flatMap(({ key }) => values.list(key)));
    return rollNames(sheet).map(
      (name) => picked.has(name) !== sheet.pins.has(name) && { type: 'rqg.pin-set', name, pinned: picked.has(name) },
    );
  },
});
