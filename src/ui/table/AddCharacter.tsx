import { useNavigate } from '@solidjs/router';
import Plus from 'lucide-solid/icons/plus';
import type { JSX } from 'solid-js';
import { createCharacter } from '#play/create.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { importOffer } from '#ui/kit/import-offer.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { namingField } from '#ui/kit/table-field.ts';

export function AddCharacter(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();

  function add(): void {
    const [{ table }, { game }] = [props, library().tableOf(props.table).state];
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
    <Button kind="quiet" onPress={add}>
      <Plus /> Add a character
    </Button>
  );
}
