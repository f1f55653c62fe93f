import { createResource, type JSX } from 'solid-js';
import { COMMAND_FORM } from '#engine/command.ts';
import { renameTable } from '#games/common/table-commands.ts';
import { playScript } from '#play/script.ts';
import { Form } from '#ui/kit/Form.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { ownRelay, relayFields, relayOf } from './relay-fields.ts';
import { type At, ownNameField, ownNameIn } from './shared-table.ts';

export function Host(props: Pick<At, 'sharing' | 'table' | 'gamemaster'>): JSX.Element {
  const [url] = createResource(ownRelay);
  const { library } = useSkein();
  const form = createForm(() => [
    ownNameField(),
    { kind: 'text', key: 'table', label: 'Name of the table', initial: library().tableOf(props.table).state.name },
    ...relayFields({ url: url() ?? '', code: '' }),
  ]);

  async function share(): Promise<void> {
    const values = form.values();
    const renaming = { prompt: COMMAND_FORM, values: { name: values.text('table') } };
    await playScript(library(), props.table, renameTable, {}, renaming);
    await props.sharing.host(props.table, ownNameIn(values), relayOf(values));
  }

  return (
    <Section title="Play on several phones">
      <p class="muted">
        This phone becomes the {props.gamemaster}’s. It reads every character at the table, and each player reads only
        their own. Every phone goes on working with no network.
      </p>
      <div class="panel">
        <Form state={form} submit="Share this table" onSubmit={share} />
      </div>
    </Section>
  );
}
