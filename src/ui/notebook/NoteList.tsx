import Ellipsis from 'lucide-solid/icons/ellipsis';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import type { Procedure } from '#engine/procedure.ts';
import { rewordingOf, shareNote } from '#games/common/note-commands.ts';
import { noteCommandsFor } from '#play/notebooks.ts';
import { isMine, personBehind } from '#play/people.ts';
import type { KeptNote } from '#replay/notes.ts';
import { Button } from '#ui/kit/Button.tsx';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { ownerName } from './writing.ts';
import './notebook.css';

/** Enough of a note for a screen reader to tell its button from the next one's. */
const LABEL_LENGTH = 40;

function NoteView(props: { note: KeptNote }): JSX.Element {
  const skein = useSkein();
  const { library } = skein;
  const [isChanging, setChanging] = createSignal(false);
  const commands = () => noteCommandsFor(library(), props.note.thread);
  const opening = (): string => [...say(props.note.text)].slice(0, LABEL_LENGTH).join('');
  const canBeShared = (): boolean => library().characters.has(props.note.thread) && props.note.status !== 'closed';

  function play<Input>(procedure: Procedure<Input>, input: Input): Promise<void> {
    setChanging(false);
    return playQuietly(skein, props.note.thread, { procedure, input });
  }

  function provenance(): string {
    const { thread, written, status } = props.note;
    const when = written?.commit.when;
    // A character's earlier tables numbered their own scenes.
    const hasMoved = (library().characters.get(thread)?.state.tables.size ?? 1) > 1;
    const seat =
      written && hasMoved ? library().character(thread).stateBefore(written).table : library().tableOf(thread).id;
    const scene = when && library().tables.get(seat)?.state.sceneNames.get(when.scene);
    const author = written && !isMine(library(), written) && personBehind(library(), written);
    return [
      ownerName(library(), thread),
      author && `From ${author}`,
      when && `Session ${when.session}`,
      scene,
      status === 'closed' && 'Closed',
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <li class="kept-note">
      <div class="grow">
        <p>{say(props.note.text)}</p>
        <Show when={say(props.note.outcome)}>{(outcome) => <p class="outcome-note">{outcome()}</p>}</Show>
        <small>{provenance()}</small>
      </div>
      <Show when={!library().isHandedOver(props.note.thread)}>
        <Show when={props.note.status === 'open'}>
          <Button
            kind="quiet"
            aria-label={`Close the thread: ${opening()}`}
            onPress={() => play(commands().close, { id: props.note.id })}
          >
            Close the thread
          </Button>
        </Show>
        <Button
          kind="icon"
          aria-label={`Change: ${opening()}`}
          aria-expanded={isChanging()}
          onPress={() => setChanging(!isChanging())}
        >
          <Ellipsis />
        </Button>
      </Show>
      <Show when={isChanging()}>
        <div class="actions">
          <Button onPress={() => play(commands().reword, rewordingOf(props.note))}>Reword</Button>
          <Show when={props.note.status !== 'open'}>
            <Button onPress={() => play(commands().open, { id: props.note.id })}>
              {props.note.status ? 'Reopen' : 'Make it an open thread'}
            </Button>
          </Show>
          <Show when={canBeShared()}>
            <Button onPress={() => play(shareNote, { id: props.note.id })}>Give to the table</Button>
          </Show>
        </div>
      </Show>
    </li>
  );
}

/** Notes are keyed by name, so that one being changed stays so when another phone's play arrives. */
export function NoteList(props: { notes: readonly KeptNote[] }): JSX.Element {
  const byKey = createMemo(() => new Map(props.notes.map((note) => [`${note.thread} ${note.id}`, note])));
  return (
    <ul class="rows">
      <For each={[...byKey().keys()]}>
        {(key) => <Show when={byKey().get(key)}>{(note) => <NoteView note={note()} />}</Show>}
      </For>
    </ul>
  );
}
