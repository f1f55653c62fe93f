import { useSearchParams } from '@solidjs/router';
import NotebookPen from 'lucide-solid/icons/notebook-pen';
import { createEffect, createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { nameScene } from '#games/common/note-commands.ts';
import { notebooksAt, threadsAt } from '#play/notebooks.ts';
import { conflictsOf } from '#play/resolution.ts';
import { notesAmong } from '#replay/notes.ts';
import { ConflictCard } from '#ui/due/ConflictCard.tsx';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { inBackground } from '#ui/kit/press.ts';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { Section } from '#ui/kit/Section.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { Found } from './Found.tsx';
import { LastTime } from './LastTime.tsx';
import { NoteList } from './NoteList.tsx';
import { markNotesRead } from './unread.ts';
import { askForNote, hasUnsavedNote } from './writing.ts';

const PAGE = 20;

interface Props {
  /** The character whose notebook it is, or a table for all that this phone can read there. */
  id: string;
  screens: Screens;
}

function Scenes(props: { table: string }): JSX.Element {
  const skein = useSkein();
  const table = () => skein.library().tableOf(props.table).state;
  const earlier = (): [number, string][] =>
    [...table().sceneNames].filter(([scene]) => scene !== table().scene).sort(([a], [b]) => b - a);
  const name = (scene: number): Promise<void> =>
    playQuietly(skein, props.table, { procedure: nameScene, input: { scene } });
  return (
    <Section title="Scenes">
      <ul class="rows">
        <ActionRow
          label={table().sceneNames.get(table().scene) ?? 'Name this scene'}
          detail={`Scene ${table().scene}, under way`}
          onPress={() => name(table().scene)}
        />
      </ul>
      <Show when={earlier().length > 0}>
        <details>
          <summary>Earlier scenes</summary>
          <ul class="rows">
            <For each={earlier()}>
              {([scene, label]) => <ActionRow label={label} detail={`Scene ${scene}`} onPress={() => name(scene)} />}
            </For>
          </ul>
        </details>
      </Show>
    </Section>
  );
}

function Pages(props: Props & { table: string }): JSX.Element {
  const { library } = useSkein();
  const [most, setMost] = createSignal(PAGE);
  const threads = (): string[] =>
    props.id === props.table
      ? threadsAt(library(), props.table)
      : [props.table, ...notebooksAt(library(), props.table), props.id];
  const all = createMemo(() => notesAmong(library(), threads()).reverse());
  const open = createMemo(() => all().filter(({ status }) => status === 'open'));
  const others = createMemo(() => all().filter(({ status }) => status !== 'open'));
  // A note's date is in its commit, so a long history is read ever further back until those on show have theirs.
  createEffect(() => {
    const oldest = others()[most() - 1]?.written?.commit.order ?? 0;
    for (const id of new Set(all().flatMap(({ written, thread }) => (written ? [] : thread)))) {
      const { snapshot } = library().thread(id);
      if (snapshot && snapshot.last.order > oldest) inBackground(library().loadEarlier(id));
    }
  });
  createEffect(() => markNotesRead(library(), props.id));
  const conflicts = createMemo(() =>
    [props.table, ...notebooksAt(library(), props.table)].flatMap((id) => conflictsOf(library(), id)),
  );

  return (
    <>
      <Show when={conflicts().length > 0}>
        <Section title="To settle">
          <ul class="stack">
            <For each={conflicts()}>{(conflict) => <ConflictCard conflict={conflict} />}</For>
          </ul>
        </Section>
      </Show>
      <Show when={open().length > 0}>
        <Section title="Open threads">
          <NoteList notes={open()} />
        </Section>
      </Show>
      <Section title="Notes">
        <Show
          when={others().length > 0}
          fallback={
            <p class="muted">{open().length > 0 ? 'Only the open threads above, so far.' : 'There are none yet.'}</p>
          }
        >
          <NoteList notes={others().slice(0, most())} />
        </Show>
        <Show when={others().length > most()}>
          <Button onPress={() => setMost(most() + PAGE)}>Older notes</Button>
        </Show>
      </Section>
      <Scenes table={props.table} />
      <Dynamic component={props.screens.NotebookSections} id={props.id} />
      <Show when={library().tableOf(props.table).state.session > 1}>
        <Section title="Last time">
          <div class="panel">
            <LastTime id={props.id} />
          </div>
        </Section>
      </Show>
    </>
  );
}

export function Notebook(props: Props): JSX.Element {
  const { library } = useSkein();
  // In the address, so that Back from something found leads to the same search.
  const [search, setSearch] = useSearchParams<{ find: string }>();
  const words = (): string => search.find?.trim() ?? '';
  const table = createMemo(() => library().tableOf(props.id).id);
  return (
    <>
      <div class="notebook-head">
        <search class="field grow">
          <input
            aria-label="Search all"
            placeholder="Search all"
            enterkeyhint="search"
            maxlength="200"
            onInput={({ currentTarget }) => setSearch({ find: currentTarget.value }, { replace: true })}
            value={search.find ?? ''}
          />
        </search>
        <Button kind="primary" onPress={() => askForNote(library(), props.id)}>
          <NotebookPen /> Write a note
        </Button>
      </div>
      <Show when={hasUnsavedNote(props.id)}>
        <Button onPress={() => askForNote(library(), props.id)}>Finish your unsaved note</Button>
      </Show>
      <Show when={words()} fallback={<Pages {...props} table={table()} />}>
        <Found words={words()} table={table()} />
      </Show>
    </>
  );
}
