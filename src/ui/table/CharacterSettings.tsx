import { type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Character, CharacterEvent } from '#engine/character.ts';
import type { Option } from '#engine/field.ts';
import type { Table } from '#engine/table.ts';
import { moved } from '#play/edit.ts';
import { Keeping } from '#ui/keeping/Keeping.tsx';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';

export function CharacterSettings(): JSX.Element {
  const active = useActiveCharacter<Character, Table, CharacterEvent>();
  const { library } = useSkein();
  const otherTables = (): Option[] =>
    [...library().tables.values()]
      .filter(({ id, state }) => state.game === active.sheet().game && id !== active.sheet().table)
      .map(({ id, state }) => ({ id, label: state.name }));

  function rename(): void {
    const from = active.sheet().name;
    ask({
      title: 'Rename',
      fields: [{ kind: 'text', key: 'name', label: 'Name', initial: from }],
      onSubmit: (values) =>
        active.edit(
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
      onSubmit: (values) => active.edit('Change of table', [moved(library(), active.id, values.text('table'))]),
    });
  }

  return (
    <>
      <Section title={active.sheet().name}>
        <div class="button-grid">
          <Button onPress={rename}>Rename</Button>
          <Button
            onPress={() => active.edit('Archive', [{ type: 'character.archived', archived: !active.sheet().archived }])}
          >
            {active.sheet().archived ? 'Bring back' : 'Archive'}
          </Button>
          <Show when={otherTables().length > 0}>
            <Button onPress={move}>Change table</Button>
          </Show>
          <Dynamic component={active.screens.Export} />
        </div>
      </Section>
      <Keeping />
    </>
  );
}
