import { useNavigate } from '@solidjs/router';
import { For, type JSX, onMount, Show } from 'solid-js';
import { type Contents, readBackup } from '#backup/read.ts';
import { type Addition, keysToRestore, type Plan, planRestore } from '#backup/restore.ts';
import { counted, listed } from '#engine/words.ts';
import type { Library } from '#play/library.ts';
import { Button } from '#ui/kit/Button.tsx';
import { NeedsUpdate } from '#ui/kit/NeedsUpdate.tsx';
import { notify } from '#ui/kit/notices.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { day, markBackedUp } from './copied.ts';

export interface Offer {
  readonly contents: Contents;
  readonly plan: Plan;
}

export async function offerOf(library: Library, text: string): Promise<Offer> {
  const contents = await readBackup(text, library.loader.onProgress);
  return { contents, plan: await planRestore(library, contents) };
}

const IS_NEW = {
  character: 'A character',
  notebook: 'Private notes',
  table: 'A table, with its date, notes and house rules',
  fight: 'A fight',
};

function tell({ kind, isNew }: Addition): string {
  if (kind === 'fragment') return 'Only part of it, kept out of sight until the rest is restored';
  return isNew ? IS_NEW[kind] : 'Play that this phone lacks';
}

const KINDS = [...Object.keys(IS_NEW), 'fragment'];
const MOST_NAMED = 3;

function tellRestored({ additions }: Plan): string {
  const names = additions.filter(({ kind }) => kind === 'character').map(({ name }) => name);
  return `Restored ${names.length > MOST_NAMED ? counted(names.length, 'character') : listed(names) || 'the backup'}.`;
}

/** Says what a backup would add, and what is wrong with it, before anything is written. */
export function Restoring(props: { offer: Offer; onCancel(): void }): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();
  const addsAnything = (): boolean => props.offer.plan.additions.length + props.offer.plan.keys > 0;

  const lastPlayed = props.offer.contents.commits.reduce((latest, { order }) => Math.max(latest, order), 0);
  onMount(() => scrollTo(0, 0));

  async function restore(): Promise<void> {
    const { commits, keys } = props.offer.contents;
    const isNew = (thread: string): boolean => !library().characters.has(thread) && !library().tables.has(thread);
    const arriving = [...new Set(commits.map(({ thread }) => thread))].filter(isNew);
    await library().merge(commits, await keysToRestore(library(), keys));
    markBackedUp(arriving);
    navigate('/', { replace: true });
    notify({ text: tellRestored(props.offer.plan), isForNextPage: true });
  }

  return (
    <Section title="Restore this backup">
      <Show when={props.offer.contents.fault}>
        <p class="banner error" role="alert">
          {props.offer.contents.fault} You can take what is whole, and restore a better copy later.
        </p>
      </Show>
      <Show when={props.offer.contents.unreadable > 0}>
        <p class="banner">
          The phone that made it had {counted(props.offer.contents.unreadable, 'damaged record')}, which cannot be
          restored.
        </p>
      </Show>
      <Show when={props.offer.plan.needsUpdate}>
        <NeedsUpdate>A newer Skein wrote part of it. This version can keep that part, but not play it.</NeedsUpdate>
      </Show>
      <Show when={props.offer.contents.part}>
        {(part) => (
          <p class="banner">
            This is part {part().number} of {part().of}. Restore them all, in any order, before you play.
          </p>
        )}
      </Show>
      <p>
        {lastPlayed > 0 && lastPlayed <= Date.now() && `Its latest play is from ${day.format(lastPlayed)}. `}
        {addsAnything() ? 'It will add this, and remove nothing.' : 'There is nothing in it that this phone lacks.'}
      </p>
      <ul class="rows">
        <For each={props.offer.plan.additions.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))}>
          {(addition) => (
            <li class="row">
              <span class="grow">
                <strong>{addition.name}</strong> <small>{tell(addition)}</small>
              </span>
            </li>
          )}
        </For>
        <Show when={props.offer.plan.keys > 0}>
          <li class="row muted">What Skein needs to share them with other phones</li>
        </Show>
      </ul>
      <div class="actions">
        <Button onPress={props.onCancel}>Back</Button>
        <Show when={addsAnything()}>
          <Button kind="primary" onPress={restore}>
            {props.offer.contents.fault ? 'Take what is whole' : 'Restore'}
          </Button>
        </Show>
      </div>
    </Section>
  );
}
