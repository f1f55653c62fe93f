import { useParams } from '@solidjs/router';
import NotebookText from 'lucide-solid/icons/notebook-text';
import ScrollText from 'lucide-solid/icons/scroll-text';
import { createMemo, createResource, For, type JSX, onCleanup, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { capitalised } from '#engine/words.ts';
import { callForRoll } from '#games/common/calling.ts';
import { clearFoes, foesIn } from '#games/common/foes.ts';
import { inboxOf, sizeOf, tellInbox } from '#play/inbox.ts';
import { PlayCard } from '#ui/card/PlayCard.tsx';
import { TableDues } from '#ui/due/Due.tsx';
import { FromOtherPhones } from '#ui/due/FromOtherPhones.tsx';
import { useNews } from '#ui/due/news.ts';
import { ChroniclePage } from '#ui/history/lazy.ts';
import { SessionOffer } from '#ui/keeping/SessionOffer.tsx';
import { As } from '#ui/kit/As.tsx';
import { AsGamemaster } from '#ui/kit/AsGamemaster.tsx';
import { type ActiveCharacter, ActiveCharacterContext, createActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { MenuRow } from '#ui/kit/MenuRow.tsx';
import { PacksLink } from '#ui/kit/PacksLink.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { Section } from '#ui/kit/Section.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { LastTimeCard } from '#ui/notebook/LastTime.tsx';
import { Conflicts } from '#ui/sharing/Conflicts.tsx';
import { PublicRolls } from '#ui/sharing/PublicRolls.tsx';
import { TableLink } from '#ui/sharing/SharedTables.tsx';
import { SyncState } from '#ui/sharing/SyncState.tsx';
import { Company } from '#ui/table/Company.tsx';
import { NobodyYet } from '#ui/table/NobodyYet.tsx';
import { Switcher } from '#ui/table/Switcher.tsx';
import { Time } from '#ui/table/Time.tsx';
import { TableTracks } from '#ui/tracks/Tracks.tsx';
import { loadScreens } from './load-screens.ts';

/** The table's rules are started from any of its characters, here `anchor`. */
interface Props {
  table: string;
  anchor: string;
  screens: Screens;
}

function useAnchor(props: Props): ActiveCharacter {
  const active = createActiveCharacter(props.anchor, props.screens);
  document.body.dataset.game = active.sheet().game;
  onCleanup(() => delete document.body.dataset.game);
  return active;
}

function TableChronicle(props: Props): JSX.Element {
  const active = useAnchor(props);
  return (
    <ActiveCharacterContext.Provider value={active}>
      <TopBar title="Chronicle" subtitle={active.table().name} back={`/screen/${props.table}`} />
      <main class="page">
        <ChroniclePage isTables />
      </main>
    </ActiveCharacterContext.Provider>
  );
}

function Screen(props: Props): JSX.Element {
  const { library } = useSkein();
  const active = useAnchor(props);
  useNews(active);
  const hasParty = (): boolean =>
    library()
      .seatedAt(props.table)
      .some(({ state }) => state.role === 'party');
  // A fight shows its own fighters'.
  const owing = (): string[] =>
    library()
      .seatedAt(props.table)
      .map(({ id }) => id)
      .filter(
        (id) => library().plays(id) && !active.world().fight?.fighters.has(id) && sizeOf(inboxOf(library(), id)) > 0,
      );

  return (
    <ActiveCharacterContext.Provider value={active}>
      <div class="seat" classList={{ playing: active.run() !== undefined }}>
        <TopBar title={`${capitalised(gamemasterOf(active.game))}’s screen`} subtitle={active.table().name}>
          <SyncState table={props.table} />
          <Switcher table={props.table} />
        </TopBar>
        <main class="page">
          <Panes>
            <Pane>
              <SessionOffer id={props.table} />
              <Show when={!hasParty()}>
                <NobodyYet table={props.table} />
              </Show>
              <Conflicts table={props.table} />
              <For each={owing()}>
                {(id) => (
                  <As id={id}>
                    <h3>{library().character(id).state.name}</h3>
                    <ul class="stack">
                      <FromOtherPhones />
                    </ul>
                  </As>
                )}
              </For>
              <Show when={!active.table().fight}>
                <LastTimeCard id={props.table} />
              </Show>
              <Dynamic component={props.screens.Overview} />
              <Dynamic component={props.screens.Fight} />
              <Dynamic component={props.screens.Bestiary} />
              <Show when={!props.screens.Fight}>
                <Time />
                <PublicRolls table={props.table} />
              </Show>
            </Pane>
            <Pane>
              <Show when={library().seatedAt(props.table).length > 0}>
                <Section title="At the table">
                  <Company table={props.table} noteOn={(id) => tellInbox(library(), id)} withoutCopies />
                  <div class="actions">
                    <Show when={hasParty()}>
                      <Button kind="primary" onPress={() => active.play(callForRoll, {})}>
                        Call for a roll
                      </Button>
                    </Show>
                    <Show when={foesIn(library().worldOf(props.table)).length > 0}>
                      <Button onPress={() => active.play(clearFoes, {})}>Clear foes</Button>
                    </Show>
                  </div>
                </Section>
              </Show>
              <AsGamemaster>
                <TableDues />
                <TableTracks />
              </AsGamemaster>
              <Show when={props.screens.Fight}>
                <PublicRolls table={props.table} />
                <Time />
              </Show>
              <Dynamic component={props.screens.PartySections} />
              <ul class="rows">
                <MenuRow icon={<NotebookText />} label="Notebook" href={`/screen/${props.table}/notebook`} />
                <Show when={hasParty()}>
                  <MenuRow icon={<ScrollText />} label="Chronicle" href={`/screen/${props.table}/chronicle`} />
                </Show>
                <TableLink table={props.table} />
              </ul>
              <PacksLink table={props.table} />
            </Pane>
          </Panes>
        </main>
        <PlayCard isForAnyone />
      </div>
    </ActiveCharacterContext.Provider>
  );
}

export default function GamemasterPage(): JSX.Element {
  const { library } = useSkein();
  const params = useParams();
  const anchor = createMemo(() => {
    const table = params.id ?? '';
    const here = [...library().characters.values()].filter(
      ({ id, state }) => state.table === table && !library().isHandedOver(id),
    );
    const seated = library()
      .seatedAt(table)
      .filter((each) => here.includes(each));
    return library().tables.has(table)
      ? (seated.find(({ state }) => state.role === 'party') ?? seated[0] ?? here[0])?.id
      : undefined;
  });
  const [loaded] = createResource(anchor, async (id) => ({
    id,
    screens: await loadScreens(library().character(id).state.game),
  }));
  const missing = (): JSX.Element => (
    <>
      <TopBar title="Not here" />
      <main class="page">
        <p>Nobody sits at that table on this device.</p>
      </main>
    </>
  );
  return (
    <Show when={anchor()} fallback={missing()}>
      <Show when={loaded()} keyed>
        {({ id, screens }) => (
          <Dynamic
            component={params.view === 'chronicle' ? TableChronicle : Screen}
            table={library().tableOf(id).id}
            anchor={id}
            screens={screens}
          />
        )}
      </Show>
    </Show>
  );
}
