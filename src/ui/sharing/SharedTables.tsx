import { A } from '@solidjs/router';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { For, type JSX, Show } from 'solid-js';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { sync } from './sync.ts';

export function TableLink(props: { table: string; label?: string }): JSX.Element {
  const label = (): string =>
    props.label ?? (sync()?.sharing().roleAt(props.table) ? 'People and syncing' : 'Play on several phones');
  function detail(): string {
    const role = sync()?.sharing().roleAt(props.table);
    if (!role) return 'Invite players, with or without a network';
    if (role.isRemoved) return 'You no longer sit here';
    return role.isGamemaster ? 'Invitations, and who plays whom' : 'Latest rolls, and who is here';
  }
  return (
    <li>
      <A href={`/table/${props.table}`} class="row">
        <span class="grow">
          {label()} <small>{detail()}</small>
        </span>
        <ChevronRight />
      </A>
    </li>
  );
}

/** For the first screen: the tables that this phone shares. */
export function SharedTables(): JSX.Element {
  const { library } = useSkein();
  const tables = (): string[] => sync()?.sharing().replicator.keyring.sharedTables ?? [];
  return (
    <Show when={tables().length > 0}>
      <Section title="Shared tables">
        <ul class="rows">
          <For each={tables()}>
            {(table) => (
              <TableLink table={table} label={library().tables.get(table)?.state.name ?? 'A table on its way'} />
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
