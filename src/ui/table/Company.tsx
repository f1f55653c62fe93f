import { useNavigate } from '@solidjs/router';
import Plus from 'lucide-solid/icons/plus';
import { For, type JSX } from 'solid-js';
import type { TableEvent } from '#games/table/table.ts';
import { createCharacter } from '#play/edit.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { EditButton } from '../parts/IconButtons.tsx';
import { Section } from '../parts/Section.tsx';
import { TableLink } from '../sharing/SharedTables.tsx';
import { CharacterLink } from '../shell/CharacterLink.tsx';
import { useSeat } from '../shell/seat.ts';
import { useSkein } from '../shell/skein.ts';

/** Who sits at the table. */
export function Company(): JSX.Element {
  const seat = useSeat();
  const { library } = useSkein();
  const navigate = useNavigate();

  function rename(): void {
    const from = seat.table().name;
    const renamed = (to: string): TableEvent[] => (to === from ? [] : [{ type: 'table.renamed', from, to }]);
    ask({
      title: 'Rename the table',
      fields: [{ kind: 'text', key: 'name', label: 'Name', initial: from }],
      onSubmit: (values) => seat.editTable('New name', renamed(values.text('name'))),
    });
  }

  function add(): void {
    const { game, table } = seat.sheet();
    ask({
      title: 'Another character',
      fields: [{ kind: 'text', key: 'name', label: 'Name' }],
      submit: 'Begin',
      onSubmit: async (values) =>
        navigate(`/character/${await createCharacter(library(), { game, table, name: values.text('name') })}`),
    });
  }

  return (
    <Section title={seat.table().name} aside={<EditButton label="Rename the table" onPress={rename} />}>
      <ul class="rows">
        <For each={library().seatedAt(seat.sheet().table)}>{({ id }) => <CharacterLink id={id} />}</For>
      </ul>
      <Button kind="quiet" onPress={add}>
        <Plus /> Add a character
      </Button>
      <ul class="rows">
        <TableLink table={seat.sheet().table} label="Play on several phones" />
      </ul>
    </Section>
  );
}
