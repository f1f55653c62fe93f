import { createResource, type JSX } from 'solid-js';
import { Form } from '#ui/kit/Form.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { Section } from '#ui/kit/Section.tsx';
import { ownRelay, relayFields, relayOf } from './relay-fields.ts';
import { type At, OWN_NAME } from './shared-table.ts';

export function Host(props: Pick<At, 'sharing' | 'table' | 'gamemaster'>): JSX.Element {
  const [url] = createResource(ownRelay);
  const form = createForm(() => [OWN_NAME, ...relayFields({ url: url() ?? '', code: '' })]);
  return (
    <Section title="Play on several phones">
      <p class="muted">
        This phone becomes the {props.gamemaster}’s. It reads every character at the table, and each player reads only
        their own. Every phone goes on working with no network.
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
