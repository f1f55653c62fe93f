import { createResource, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { MemoryStore } from '#log/memory-store.ts';
import { games } from '#machines/registry.ts';
import type { Pack } from '#packs/format/schema.ts';
import { savePack } from '#packs/play/commands.ts';
import type { PackSheet } from '#packs/play/host.ts';
import { copyTracks } from '#packs/play/tracked.ts';
import { createCharacter } from '#play/create.ts';
import { followThrough } from '#play/follow-through.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { playScript } from '#play/script.ts';
import { PlayCard } from '#ui/card/PlayCard.tsx';
import { ActiveCharacterContext, createActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Choices } from '#ui/kit/Choices.tsx';
import { notify, notifyFailure } from '#ui/kit/notices.ts';
import type { Screens } from '#ui/kit/screens.ts';
import { SkeinContext } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { Time } from '#ui/table/Time.tsx';
import { loadScreens } from './load-screens.ts';
import { playSample } from './samples.ts';

/** A character at a table with the pack, on a library that touches no disk. */
async function setUp(game: string, pack: Pack, like?: PackSheet) {
  const opened = await Library.open(new MemoryStore(), games);
  const id = await (game === 'own' && like
    ? createCharacter(opened, { game, name: like.name, events: copyTracks(like) })
    : playSample(opened, game));
  const runner = new Runner(opened);
  followThrough(opened, runner, notifyFailure);
  await playScript(opened, id, savePack, { json: JSON.stringify(pack) });
  const [library, setLibrary] = createSignal(opened, { equals: false });
  opened.subscribe(() => setLibrary(opened));
  return { id, screens: await loadScreens(game), skein: { library, runner } };
}

function Seat(props: { id: string; screens: Screens; title: string; onDone(): void }): JSX.Element {
  const active = createActiveCharacter(props.id, props.screens);
  const tabs = [...props.screens.tabs, { label: 'Time', Page: Time }];
  const [tab, setTab] = createSignal(tabs[0]);
  // An Undo on offer belongs to the other library.
  notify(undefined);
  onCleanup(() => notify(undefined));
  return (
    <ActiveCharacterContext.Provider value={active}>
      <div class="seat trial" classList={{ playing: active.run() !== undefined }}>
        <TopBar title={props.title} subtitle={`Tried on ${active.sheet().name}. Nothing is kept.`} back={props.onDone}>
          <Button onPress={props.onDone}>Stop</Button>
        </TopBar>
        <main class="page">
          <Choices
            label="Page"
            options={tabs.map(({ label }) => ({ id: label, label }))}
            picked={[tab()?.label ?? '']}
            onPick={(id) => setTab(tabs.find(({ label }) => label === id))}
          />
          <Dynamic component={tab()?.Page} />
        </main>
        <PlayCard />
      </div>
    </ActiveCharacterContext.Provider>
  );
}

export function Trial(props: { game: string; pack: Pack; like?: PackSheet; onDone(): void }): JSX.Element {
  const [trial] = createResource(() => setUp(props.game, props.pack, props.like));
  return (
    <Show when={trial()} keyed>
      {({ id, screens, skein }) => (
        <SkeinContext.Provider value={skein}>
          <Seat id={id} screens={screens} title={props.pack.pack} onDone={props.onDone} />
        </SkeinContext.Provider>
      )}
    </Show>
  );
}
