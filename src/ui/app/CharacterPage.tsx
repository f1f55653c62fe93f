import { useParams, useSearchParams } from '@solidjs/router';
import NotebookText from 'lucide-solid/icons/notebook-text';
import ScrollText from 'lucide-solid/icons/scroll-text';
import Users from 'lucide-solid/icons/users';
import { createEffect, createMemo, createResource, createSignal, type JSX, on, onCleanup, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { counted } from '#engine/words.ts';
import { PlayCard } from '#ui/card/PlayCard.tsx';
import { CreationOffer } from '#ui/creation/CreationOffer.tsx';
import { AfterDue, DueAtTop } from '#ui/due/Due.tsx';
import { useNews } from '#ui/due/news.ts';
import { Asking, History } from '#ui/history/lazy.ts';
import { SessionOffer } from '#ui/keeping/SessionOffer.tsx';
import { ActiveCharacterContext, createActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';
import { APART } from '#ui/kit/apart.ts';
import { Button } from '#ui/kit/Button.tsx';
import { leaveNotice } from '#ui/kit/notices.ts';
import type { Screens, Tab } from '#ui/kit/screens.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { LastTimeCard } from '#ui/notebook/LastTime.tsx';
import { Notebook } from '#ui/notebook/lazy.ts';
import { SyncState } from '#ui/sharing/SyncState.tsx';
import { Unreadable } from '#ui/sharing/Unreadable.tsx';
import { askToChangeTable } from '#ui/table/change-table.ts';
import { Switcher } from '#ui/table/Switcher.tsx';
import { TablePage } from '#ui/table/TablePage.tsx';
import { loadScreens } from './load-screens.ts';
import { SharingTabs, TabBar } from './Tabs.tsx';
import { Update } from './Update.tsx';

function NotesPage(): JSX.Element {
  const { id, screens } = useActiveCharacter();
  return <Notebook id={id} screens={screens} />;
}

function Welcome(): JSX.Element {
  const { id, sheet } = useActiveCharacter();
  return (
    <>
      <Show when={sheet().role === 'party' && !sheet().archived}>
        <LastTimeCard id={id} />
      </Show>
      <CreationOffer />
    </>
  );
}

const SHARED_TABS: readonly Tab[] = [
  { id: 'notes', label: 'Notes', Icon: NotebookText, Page: NotesPage },
  { id: 'history', label: 'History', Icon: ScrollText, Page: History },
  { id: 'table', label: 'Table', Icon: Users, Page: TablePage },
];

function Seated(props: { id: string; screens: Screens }): JSX.Element {
  const { library } = useSkein();
  const params = useParams();
  const active = createActiveCharacter(props.id, props.screens);
  useNews(active);
  const tabs = [...props.screens.tabs, ...SHARED_TABS];
  const current = createMemo(() => tabs.find(({ id }) => id === params.tab) ?? (tabs[0] as Tab));
  const isFirst = createMemo(() => current() === tabs[0]);
  const threads = createMemo(() => [library().character(active.id), library().tableOf(active.id)]);
  const damaged = (): number => threads().reduce((count, thread) => count + thread.damaged, 0);
  const [search] = useSearchParams();
  const date = (): string => (search.at ? 'Looking back' : active.game.calendar.format(active.table().day));
  const [asking, setAsking] = createSignal(false);
  const isOnSheet = (): boolean => props.screens.tabs.some((tab) => tab === current() && !tab.isPlayOnly);
  createEffect(on(current, leaveNotice, { defer: true }));
  // On the body, so that dialogs and notices take the game's look too.
  document.body.dataset.game = active.sheet().game;
  onCleanup(() => delete document.body.dataset.game);

  return (
    <ActiveCharacterContext.Provider value={active}>
      <div class="seat" classList={{ playing: active.run() !== undefined }}>
        <TopBar title={active.sheet().name} subtitle={date()} character={active.id}>
          <SyncState table={active.sheet().table} isApart={library().whyApart(active.id) !== undefined} />
          <Show when={isOnSheet()}>
            <Button kind="icon" class="why" aria-pressed={asking()} onPress={() => setAsking(!asking())}>
              Why?
            </Button>
          </Show>
          <Switcher table={active.sheet().table} character={active.id} tab={params.tab} />
        </TopBar>
        <main class="page">
          <Show when={!active.run()}>
            <Update />
          </Show>
          <SessionOffer id={active.id} />
          <Unreadable threads={threads().map(({ id }) => id)} />
          <Show when={library().whyApart(active.id)}>
            {(why) => (
              <div class="banner">
                <p>{APART[why()].banner}</p>
                <Show when={why() === 'unseated'}>
                  <Button onPress={() => askToChangeTable(library(), active)}>Move to another table</Button>
                </Show>
              </div>
            )}
          </Show>
          <Show when={damaged() > 0}>
            <p class="banner">
              {counted(damaged(), 'damaged record')} could not be read, so this sheet may be incomplete.
            </p>
          </Show>
          <Show when={asking() && isOnSheet()}>
            <Asking onDone={() => setAsking(false)} />
          </Show>
          <Show when={!isFirst() && !search.at && current()} keyed>
            {(tab) => <DueAtTop Due={tab.Due ?? props.screens.Due} />}
          </Show>
          <SharingTabs tabs={tabs} current={current()} />
          <AfterDue.Provider
            value={() => (
              <Show when={isFirst()}>
                <Welcome />
              </Show>
            )}
          >
            <Dynamic component={current().Page} isInPlay />
          </AfterDue.Provider>
        </main>
        <PlayCard />
        <TabBar tabs={tabs} current={current()} />
      </div>
    </ActiveCharacterContext.Provider>
  );
}

export function CharacterPage(): JSX.Element {
  const { library } = useSkein();
  const params = useParams();
  const id = createMemo(() => {
    const character = library().characters.get(params.id ?? '');
    // Over a relay, a character can arrive before its table.
    return character && !character.state.isNotebook && library().tables.has(character.state.table)
      ? character.id
      : undefined;
  });
  const [loaded] = createResource(id, async (id) => ({
    id,
    screens: await loadScreens(library().character(id).state.game),
  }));
  const missing = (): JSX.Element => (
    <>
      <TopBar title="Not here" />
      <main class="page">
        <p>That character is not on this device.</p>
      </main>
    </>
  );
  return (
    <Show when={id()} fallback={missing()}>
      <Show when={loaded()} keyed>
        {({ id, screens }) => <Seated id={id} screens={screens} />}
      </Show>
    </Show>
  );
}
