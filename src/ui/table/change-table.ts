import { PlayError } from '#engine/errors.ts';
import type { Option, Values } from '#engine/field.ts';
import { changeTable, destinationOf } from '#games/common/character-commands.ts';
import { createTableLike } from '#play/create.ts';
import type { Library } from '#play/library.ts';
import { moveWarnings, tableOption } from '#play/table-options.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import { namingField } from '#ui/kit/table-field.ts';

const NEW_TABLE = { id: 'new', label: 'A new table', detail: 'Private to this phone, and on the same date' };

const chosenIn = (values: Values): string | undefined =>
  values.text('table') === NEW_TABLE.id ? undefined : values.text('table');

export function askToChangeTable(library: Library, active: ActiveCharacter): void {
  const others = [...library.tables.values()]
    .filter(({ id, state }) => state.game === active.sheet().game && id !== active.sheet().table)
    .map(({ id, state }): Option => {
      const option = tableOption(library, id);
      return { ...option, detail: `${option.detail} · ${active.game.calendar.format(state.day)}` };
    });
  const options = library.whyApart(active.id) === 'unseated' ? [NEW_TABLE, ...others] : [...others, NEW_TABLE];
  ask({
    title: 'Move to another table',
    help: 'The scene’s effects end, and every deadline stays as many days away.',
    fields: [
      { kind: 'one', key: 'table', label: 'Table', options },
      (above) => {
        const to = chosenIn(above);
        const hint = moveWarnings(library, active.id, to).join(' ');
        return [
          to !== undefined && namingField(library, to),
          hint !== '' && { kind: 'toggle', key: 'sure', label: 'I am sure', hint },
        ];
      },
    ],
    submit: 'Move',
    async onSubmit(values) {
      if (values.has('sure') && !values.flag('sure')) throw new PlayError('Turn on “I am sure” first.');
      const to = chosenIn(values) ?? (await createTableLike(library, active.sheet().table));
      return active.play(changeTable, { ...destinationOf(library.tableOf(to)), isNamed: values.flag('isNamed') });
    },
  });
}
