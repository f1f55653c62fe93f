import { type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Character, CharacterEvent } from '#games/table/character.ts';
import type { Table } from '#games/table/table.ts';
import type { Option } from '#machines/field.ts';
import { moved } from '#play/edit.ts';
import { Keeping } from '../keeping/Keeping.tsx';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { Section } from '../parts/Section.tsx';
import { useSeat } from '../shell/seat.ts';
import { useSkein } from '../shell/skein.ts';

export function CharacterSettings(): JSX.Element {
  const seat = useSeat<Character, Table, CharacterEvent>();
  const { library } = useSkein();
  const otherTables = (): Option[] =>
    [...library().tables.values()]
      .filter(({ id, state }) => state.game === seat.sheet().game && id !== seat.sheet().table)
      .map(({ id, state }) => ({ id, label: state.name }));

  function rename(): void {
    const from = seat.sheet().name;
    ask({
      title: 'Rename',
      fields: [{ kind: 'text', key: 'name', label: 'Name', initial: from }],
      onSubmit: (values) =>
        seat.edit(
          'New name',
          values.text('name') === from ? [] : [{ type: 'character.renamed', from, to: values.text('name') }],
        ),
    });
  }

  function move(): void {
    ask({
      title: 'Move to another table',
      help: 'The scene’s effects end, and every deadline stays as many days away.',
      fields: [{ kind: 'one', key: 'table', label: 'Table', options: otherTables() }],
      submit: 'Move',
      onSubmit: (values) => seat.edit('Change of table', [moved(library(), seat.id, values.text('table'))]),
    });
  }

  return (
    <>
      <Section title={seat.sheet().name}>
        <div class="button-grid">
          <Button onPress={rename}>Rename</Button>
          <Button
            onPress={() => seat.edit('Archive', [{ type: 'character.archived', archived: !seat.sheet().archived }])}
          >
            {seat.sheet().archived ? 'Bring back' : 'Archive'}
          </Button>
          <Show when={otherTables().length > 0}>
            <Button onPress={move}>Change table</Button>
          </Show>
          <Dynamic component={seat.screens.Export} />
        </div>
      </Section>
      <Keeping />
    </>
  );
}
