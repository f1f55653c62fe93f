import { useParams } from '@solidjs/router';
import { createEffect, createMemo, createResource, type JSX, Match, onCleanup, Show, Switch } from 'solid-js';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { Host, Introduce } from './Arrival.tsx';
import { Conflicts } from './Conflicts.tsx';
import { People } from './People.tsx';
import { PublicRolls } from './PublicRolls.tsx';
import { Roster } from './Roster.tsx';
import { SyncState } from './SyncState.tsx';
import type { Sync } from './service.ts';
import type { At } from './shared-table.ts';
import { loadSync } from './sync.ts';
import { Transports } from './Transports.tsx';
import './sharing.css';

function Seated(props: At): JSX.Element {
  const { library } = useSkein();
  const table = createMemo(() => library().tables.get(props.table)?.state);
  return (
    <Switch>
      <Match when={props.role.isRemoved}>
        <p class="banner">
          You no longer sit at this table. What is on this phone stays yours, but nothing more is sent or received.
        </p>
      </Match>
      <Match when={true}>
        <Show
          when={table()}
          fallback={
            <p class="banner">
              The table has not arrived yet. It comes by itself if there is a relay. If not, swap codes with the
              gamemaster, or open their file.
            </p>
          }
        >
          <Show when={table()?.members.has(props.role.me)} fallback={<Introduce {...props} />}>
            <Show when={props.role.isGamemaster}>
              <Conflicts table={props.table} />
            </Show>
            <Roster {...props} />
            <PublicRolls table={props.table} />
            <People {...props} />
          </Show>
        </Show>
        <Transports {...props} />
      </Match>
    </Switch>
  );
}

function Loaded(props: { sync: Sync; table: string }): JSX.Element {
  const { library } = useSkein();
  const table = createMemo(() => library().tables.get(props.table)?.state);
  const role = createMemo(() => props.sync.sharing().roleAt(props.table));
  const date = (): string | undefined =>
    table() &&
    library()
      .gameOf(props.table)
      .calendar.format(table()?.day ?? 0);
  createEffect(() => document.body.setAttribute('data-game', table()?.game ?? ''));
  onCleanup(() => delete document.body.dataset.game);

  return (
    <>
      <TopBar title={table()?.name ?? 'A shared table'} subtitle={date()}>
        <SyncState table={props.table} />
      </TopBar>
      <main class="page">
        <Switch fallback={<p>That table is not on this device.</p>}>
          <Match when={role()}>
            {(own) => <Seated sync={props.sync} sharing={props.sync.sharing()} table={props.table} role={own()} />}
          </Match>
          <Match when={table()}>
            <Host sharing={props.sync.sharing()} table={props.table} />
          </Match>
        </Switch>
      </main>
    </>
  );
}

/** A table across phones: sharing it, joining it, and for the gamemaster everyone at a glance. */
export default function SharedTablePage(): JSX.Element {
  const { library } = useSkein();
  const params = useParams();
  const [sync] = createResource(() => loadSync(library()));
  return (
    <Show when={sync() && params.id} keyed>
      {(table) => <Loaded sync={sync() as Sync} table={table} />}
    </Show>
  );
}
