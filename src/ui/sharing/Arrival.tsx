import { createResource, type JSX } from 'solid-js';
import type { Field, Option } from '#engine/field.ts';
import type { Library } from '#play/library.ts';
import type { Sharing } from '#play/sharing.ts';
import { plays } from '#sync/duties.ts';
import { Form } from '#ui/kit/Form.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { ownRelay, relayFields, relayOf } from './relay-fields.ts';
import type { At } from './shared-table.ts';

const OWN_NAME: Field = { kind: 'text', key: 'name', label: 'Your own name', hint: 'Everyone at the table sees it.' };

/** This phone's own characters that could come to a table. */
export function bringable(library: Library, sharing: Sharing, table: string): Option[] {
  const { game } = library.tableOf(table).state;
  return [...library.characters.values()]
    .filter(
      ({ id, state }) =>
        state.game === game &&
        state.table !== table &&
        !state.archived &&
        library.tables.has(state.table) &&
        plays(sharing.replicator.keyring, id),
    )
    .map(({ id, state }) => ({ id, label: state.name }));
}

export function Host(props: { sharing: Sharing; table: string }): JSX.Element {
  const [url] = createResource(ownRelay);
  const form = createForm(() => [OWN_NAME, ...relayFields({ url: url() ?? '', code: '' })]);
  return (
    <Section title="Play on several phones">
      <p class="muted">
        This phone becomes the gamemaster’s. It reads every character at the table, and each player reads only their
        own. Every phone goes on working with no network.
      </p>
      <div class="panel">
        <Form
          state={form}
          submit="Share this table"
          onSubmit={() => props.sharing.host(props.table, form.values().text('name'), relayOf(form.values()))}
        />
      </div>
    </Section>
  );
}

export function Introduce(props: At): JSX.Element {
  const { library } = useSkein();
  const form = createForm(() => {
    const options = bringable(library(), props.sharing, props.table);
    const hint = 'The gamemaster will be able to read its whole history.';
    return [
      OWN_NAME,
      options.length > 0 && {
        kind: 'one',
        key: 'character',
        label: 'Bring',
        hint,
        options: [{ id: '', label: 'Nobody yet' }, ...options],
      },
    ];
  });

  async function sitDown(): Promise<void> {
    const [{ sharing, table }, values] = [props, form.values()];
    await sharing.introduce(table, values.text('name'));
    if (values.text('character')) await sharing.bring(values.text('character'), table);
  }

  return (
    <Section title="Take a seat">
      <div class="panel">
        <Form state={form} submit="Sit down" onSubmit={sitDown} />
      </div>
    </Section>
  );
}
