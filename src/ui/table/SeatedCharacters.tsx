import { useNavigate } from '@solidjs/router';
import Plus from 'lucide-solid/icons/plus';
import type { JSX } from 'solid-js';
import { renameTable } from '#games/common/table-commands.ts';
import { createCharacter } from '#play/create.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { importOffer } from '#ui/kit/import-offer.ts';
import { ScreenLink } from '#ui/kit/ScreenLink.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { namingField } from '#ui/kit/table-field.ts';
import { TableLink } from '#ui/sharing/SharedTables.tsx';
import { Company } from './Company.tsx';

/** Who sits at the table. */
export function SeatedCharacters(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const navigate = useNavigate();

  function add(): void {
    const { game, table } = active.sheet();
    ask({
      title: 'Another character',
      fields: [{ kind: 'text', key: 'name', label: 'Name' }, namingField(library(), table)],
      submit: 'Begin',
      other: importOffer(navigate, game, table),
      async onSubmit(values) {
        const [name, isNamed] = [values.text('name'), values.flag('isNamed')];
        navigate(`/character/${await createCharacter(library(), { game, table, name, isNamed })}`);
      },
    });
  }

  return (
    <Section
      title={active.table().name}
      aside={<EditButton label="Rename the table" onPress={() => active.play(renameTable, {})} />}
    >
      <Company table={active.sheet().table} />
      <Button kind="quiet" onPress={add}>
        <Plus /> Add a character
      </Button>
      <ul class="rows">
        <ScreenLink table={active.sheet().table} />
        <TableLink table={active.sheet().table} label="Play on several phones" />
      </ul>
    </Section>
  );
}
