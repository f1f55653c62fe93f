import { A, useNavigate, useParams } from '@solidjs/router';
import NotebookText from 'lucide-solid/icons/notebook-text';
import { createEffect, createMemo, createResource, type JSX, Match, onCleanup, Show, Switch } from 'solid-js';
import { gamemasterOf, inOwnWords } from '#engine/gamemaster.ts';
import { notebooksAt, threadsAt } from '#play/notebooks.ts';
import { hindranceAt, whyShutOut } from '#sync/roster/hindrance.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { MenuRow } from '#ui/kit/MenuRow.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { LastTimeCard } from '#ui/notebook/LastTime.tsx';
import { Characters } from './Characters.tsx';
import { Conflicts } from './Conflicts.tsx';
import { Host } from './Host.tsx';
import { People } from './People.tsx';
import { PublicRolls } from './PublicRolls.tsx';
import { Requests } from './Requests.tsx';
import { SyncState } from './SyncState.tsx';
import type { Sync } from './service.ts';
import type { At } from './shared-table.ts';
import { loadSync } from './sync.ts';
import { Transports } from './Transports.tsx';
import { Unreadable } from './Unreadable.tsx';
import './sharing.css';

function JoinAgain(props: { kind?: 'primary' | 'quiet' }): JSX.Element {
  return (
    <A href="/join" class={`button ${props.kind ?? ''}`}>
      Enter a new invitation
    </A>
  );
}

function Gone(props: At): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();
  const isUntold = (): boolean => props.sharing.rosterOf(props.table).members.has(props.role.me);
  const isNeeded = (): boolean =>
    [...library().characters.values()].some(({ state }) => !state.isNotebook && state.tables.has(props.table));
  return (
    <>
      <p class="banner">
        You no longer sit at this table. What is on this phone stays yours, but nothing more is sent or received.
        {isUntold() && ` The ${props.gamemaster}’s phone has yet to hear that you left.`}
      </p>
      <Show when={isUntold()} fallback={<JoinAgain />}>
        <Transports {...props} />
      </Show>
      <Show when={!isNeeded()}>
        <Button
          onPress={() =>
            library()
              .forget([props.table, ...notebooksAt(library(), props.table)])
              .then(() => navigate('/', { replace: true }))
          }
        >
          Forget this table
        </Button>
      </Show>
    </>
  );
}

/** For someone who has taken an invitation, and has not been let in. */
function AtTheDoor(props: At): JSX.Element {
  const keyring = () => props.sharing.replicator.keyring;
  function detail(): string {
    const progress = props.sync.progressOf(props.table);
    const why = progress?.state === 'waiting' ? progress.why : hindranceAt(keyring(), props.table, Date.now());
    const next = progress
      ? 'This page moves on by itself.'
      : 'With no relay, meet and swap codes, or send each other a file.';
    return `${why ?? ''} ${next}`;
  }
  return (
    <Show
      when={whyShutOut(keyring(), props.table, Date.now())}
      fallback={
        <Section title="Waiting to be let in">
          <p class="panel" role="status">
            {detail()}
          </p>
          <JoinAgain kind="quiet" />
        </Section>
      }
    >
      {(why) => (
        <>
          <p class="banner" role="status">
            {why()}
          </p>
          <JoinAgain kind="primary" />
          <ul class="rows">
            <ActionRow label="Leave the table" onPress={() => props.sharing.leave(props.table)} />
          </ul>
        </>
      )}
    </Show>
  );
}

function Seated(props: At): JSX.Element {
  const { library } = useSkein();
  const hasArrived = (): boolean => props.role.isMember && library().tables.has(props.table);
  const isShutOut = (): boolean =>
    !props.role.isMember && Boolean(whyShutOut(props.sharing.replicator.keyring, props.table, Date.now()));
  const hindrance = (): string | undefined => hindranceAt(props.sharing.replicator.keyring, props.table, Date.now());
  return (
    <Show when={!props.role.isRemoved} fallback={<Gone {...props} />}>
      <Show when={!props.role.isMember}>
        <AtTheDoor {...props} />
      </Show>
      <Show when={props.role.isMember && (!hasArrived() || (hindrance() && !props.sync.progressOf(props.table)))}>
        <p class="banner">
          {inOwnWords(library().gameAt(props.table), hindrance() ?? 'The table has not arrived yet.')}{' '}
          {!props.sync.progressOf(props.table) && 'With no relay, meet and swap codes, or send each other a file.'}
        </p>
      </Show>
      <Show when={hasArrived()}>
        <Unreadable threads={threadsAt(library(), props.table)} />
        <Show when={props.role.isGamemaster}>
          <Requests {...props} />
          <Conflicts table={props.table} />
        </Show>
        <LastTimeCard id={props.table} />
        <Characters {...props} />
        <ul class="rows">
          <MenuRow icon={<NotebookText />} label="Notebook" href={`/table/${props.table}/notebook`} />
        </ul>
        <PublicRolls table={props.table} />
        <People {...props} />
      </Show>
      {/* It must outlast being let in, which can happen in the middle of a swap. */}
      <Show when={!isShutOut()}>
        <Transports {...props} />
      </Show>
    </Show>
  );
}

function Loaded(props: { sync: Sync; table: string }): JSX.Element {
  const { library } = useSkein();
  const table = createMemo(() => library().tables.get(props.table)?.state);
  const role = createMemo(() => props.sync.sharing().roleAt(props.table));
  const gamemaster = (): string => gamemasterOf(library().gameAt(props.table));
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
        <Show when={!role() || role()?.isMember || role()?.isRemoved}>
          <SyncState table={props.table} />
        </Show>
      </TopBar>
      <main class="page">
        <Switch fallback={<p>That table is not on this device.</p>}>
          <Match when={role()}>
            {(own) => (
              <Seated
                sync={props.sync}
                sharing={props.sync.sharing()}
                table={props.table}
                role={own()}
                gamemaster={gamemaster()}
              />
            )}
          </Match>
          <Match when={table()}>
            <Host sharing={props.sync.sharing()} table={props.table} gamemaster={gamemaster()} />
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
