import Info from 'lucide-solid/icons/info';
import Save from 'lucide-solid/icons/save';
import ScanLine from 'lucide-solid/icons/scan-line';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { CampaignOffer } from '#ui/history/CampaignOffer.tsx';
import { tellCopied } from '#ui/keeping/copied.ts';
import { InstallFirst } from '#ui/keeping/InstallFirst.tsx';
import { CharacterLink } from '#ui/kit/CharacterLink.tsx';
import { MenuRow } from '#ui/kit/MenuRow.tsx';
import { NeedsUpdate } from '#ui/kit/NeedsUpdate.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useTitle } from '#ui/kit/title.ts';
import { isOfflineReady } from '#ui/kit/updates.ts';
import { SharedTables } from '#ui/sharing/SharedTables.tsx';
import { NewCharacter } from './NewCharacter.tsx';
import { Update } from './Update.tsx';

export function Home(): JSX.Element {
  const { library } = useSkein();
  const lastPlayed = (table: string): number =>
    Math.max(
      ...library()
        .seatedAt(table)
        .map(({ order }) => order),
    );
  const tables = createMemo(() =>
    [...library().tables.keys()]
      .filter((id) => library().seatedAt(id).length > 0)
      .sort((a, b) => lastPlayed(b) - lastPlayed(a)),
  );
  const archived = createMemo(() =>
    [...library().characters.values()].filter(({ state }) => state.archived && library().tables.has(state.table)),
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
          <p>It does the sums, follows the rule to its end, and forgets nothing.</p>
        </div>
      </header>
      <Update />
      <p class="muted" role="status">
        {isOfflineReady()
          ? 'Ready to use with no network.'
          : 'Not ready for offline use yet. Stay on the network a moment.'}
      </p>
      <Show when={library().unreadThreads > 0}>
        <NeedsUpdate>
          This version cannot read {counted(library().unreadThreads, 'record')} on this device. All is kept. Restore the
          rest of a backup that came in part, or else try a newer Skein.
        </NeedsUpdate>
      </Show>
      <For each={tables()}>
        {(table) => (
          <Section title={library().tableOf(table).state.name}>
            <ul class="rows">
              <For each={library().seatedAt(table)}>{({ id }) => <CharacterLink id={id} note={copied(id)} />}</For>
            </ul>
          </Section>
        )}
      </For>
      <SharedTables />
      <InstallFirst>
        <NewCharacter>
          <CampaignOffer />
          <MenuRow icon={<ScanLine />} label="Join a table" href="/join" />
        </NewCharacter>
      </InstallFirst>
      <Show when={archived().length > 0}>
        <details>
          <summary>Archive ({archived().length})</summary>
          <ul class="rows">
            <For each={archived()}>{({ id }) => <CharacterLink id={id} note={copied(id)} />}</For>
          </ul>
        </details>
      </Show>
      <ul class="rows">
        <MenuRow icon={<Save />} label="Backups" href="/backups" />
        <MenuRow icon={<Info />} label="Settings and credits" href="/about" />
      </ul>
    </main>
  );
}
