import Info from 'lucide-solid/icons/info';
import LayoutDashboard from 'lucide-solid/icons/layout-dashboard';
import Save from 'lucide-solid/icons/save';
import ScanLine from 'lucide-solid/icons/scan-line';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { counted } from '#engine/words.ts';
import { CampaignOffer } from '#ui/history/CampaignOffer.tsx';
import { tellCopied } from '#ui/keeping/copied.ts';
import { InstallFirst } from '#ui/keeping/InstallFirst.tsx';
import { CharacterLink } from '#ui/kit/CharacterLink.tsx';
import { MenuRow } from '#ui/kit/MenuRow.tsx';
import { NeedsUpdate } from '#ui/kit/NeedsUpdate.tsx';
import { ScreenLink } from '#ui/kit/ScreenLink.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { realFirst } from '#ui/kit/table-field.ts';
import { useTitle } from '#ui/kit/title.ts';
import { isOfflineReady } from '#ui/kit/updates.ts';
import { SharedTables } from '#ui/sharing/SharedTables.tsx';
import { Company } from '#ui/table/Company.tsx';
import { NewCharacter } from './NewCharacter.tsx';
import { Update } from './Update.tsx';

/** It may hold hundreds, so its rows are made only once it is opened. */
function Shelf(props: {
  title: string;
  characters: readonly string[];
  noteOn(id: string): string | undefined;
}): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <Show when={props.characters.length > 0}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {props.title} ({props.characters.length})
        </summary>
        <ul class="company lesser">
          <For each={isOpen() ? props.characters : []}>{(id) => <CharacterLink id={id} note={props.noteOn(id)} />}</For>
        </ul>
      </details>
    </Show>
  );
}

export function Home(): JSX.Element {
  const { library } = useSkein();
  const at = (table: string): Character[] =>
    [...library().characters.values()].flatMap(({ state }) => (state.table === table ? state : []));
  /** It was begun with Run a table, and nobody has come yet. */
  const isWaiting = (table: string): boolean =>
    library().runs(table) && at(table).length > 0 && at(table).every(({ isNotebook }) => isNotebook);
  const hasScreen = (table: string): boolean =>
    library().seatedAt(table).length > 1 ||
    library().isGamemasterAt(table) ||
    at(table).some(({ isNotebook }) => isNotebook);
  const lastPlayed = (table: string): number =>
    Math.max(
      isWaiting(table) ? library().thread(table).order : 0,
      ...library()
        .seatedAt(table)
        .map(({ order }) => order),
    );
  const tables = createMemo(() =>
    realFirst(
      library(),
      [...library().tables.keys()]
        .filter((id) => library().seatedAt(id).length > 0 || isWaiting(id))
        .sort((a, b) => lastPlayed(b) - lastPlayed(a)),
    ),
  );
  const putAway = (test: (sheet: Character) => boolean): string[] =>
    [...library().characters.values()].flatMap(({ id, state }) =>
      test(state) && library().tables.has(state.table) ? id : [],
    );
  const copied = (id: string): string | undefined => {
    const character = library().characters.get(id);
    return character && tellCopied(library(), id);
  };
  useTitle(() => 'Characters');

  return (
    <main class="page home">
      <header class="masthead">
        <img src="icon.svg" alt="" width="96" height="96" />
        <div class="grow">
          <h1>Skein</h1>
          <Show when={tables().length === 0}>
            <p>It does the sums, follows the rule to its end, and forgets nothing.</p>
          </Show>
        </div>
      </header>
      <Update />
      <Show when={library().unreadThreads > 0}>
        <NeedsUpdate>
          This version cannot read {counted(library().unreadThreads, 'record')} on this device. All is kept. Restore the
          rest of a backup that came in part, or else try a newer Skein.
        </NeedsUpdate>
      </Show>
      <For each={tables()}>
        {(table) => (
          <Section title={library().tableOf(table).state.name}>
            <Company table={table} noteOn={copied} />
            <Show when={hasScreen(table)}>
              <ul class="rows">
                <ScreenLink table={table} />
              </ul>
            </Show>
          </Section>
        )}
      </For>
      <SharedTables />
      <InstallFirst>
        <NewCharacter>
          <CampaignOffer />
          <MenuRow icon={<ScanLine />} label="Join a table" href="/join" />
          <MenuRow icon={<LayoutDashboard />} label="Run a table" href="/run" />
        </NewCharacter>
      </InstallFirst>
      <Shelf
        title="Bestiary"
        characters={putAway(({ archived, role }) => !archived && role === 'bestiary')}
        noteOn={copied}
      />
      <Shelf
        title="Archive"
        characters={putAway(({ archived, isExtra }) => archived && isExtra === undefined)}
        noteOn={copied}
      />
      <Shelf
        title="Cleared foes"
        characters={putAway(({ archived, isExtra }) => archived && isExtra === true)}
        noteOn={copied}
      />
      <ul class="rows">
        <MenuRow icon={<Save />} label="Backups" href="/backups" />
        <MenuRow icon={<Info />} label="Settings and credits" href="/about" />
      </ul>
      <p class="muted" role="status">
        {isOfflineReady()
          ? 'Ready to use with no network.'
          : 'Not ready for offline use yet. Stay on the network a moment.'}
      </p>
    </main>
  );
}
