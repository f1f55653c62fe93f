import { createEffect, createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import { threadsAt } from '#play/notebooks.ts';
import type { KeptNote } from '#replay/notes.ts';
import { beforeLastSession, isRecapDue, lackingLastSession, type Recap, recapOf } from '#replay/recap.ts';
import { addedTo, type Difference, formatReading } from '#replay/trace.ts';
import { Button } from '#ui/kit/Button.tsx';
import { inBackground } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { onDevice } from '#ui/kit/web-storage.ts';
import { ownerName } from './writing.ts';
import './notebook.css';

/** Past this, the rest of a list waits behind a tap, so that the card stays one card. */
const MOST_SHOWN = 6;

function Part<Line>(props: { title: string; lines: readonly Line[]; tell(line: Line): JSX.Element }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  const list = (lines: readonly Line[]): JSX.Element => (
    <ul>
      <For each={lines}>{(line) => <li>{props.tell(line)}</li>}</For>
    </ul>
  );
  return (
    <Show when={props.lines.length > 0}>
      <div>
        <h3>{props.title}</h3>
        {list(props.lines.slice(0, MOST_SHOWN))}
        <Show when={props.lines.length > MOST_SHOWN}>
          <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
            <summary>{props.lines.length - MOST_SHOWN} more</summary>
            {isOpen() && list(props.lines.slice(MOST_SHOWN))}
          </details>
        </Show>
      </div>
    </Show>
  );
}

function tellDifference(difference: Difference): JSX.Element {
  const [{ figure, from, to }, added] = [difference, addedTo(difference)];
  const was = from === undefined || from === to ? '' : `${formatReading(from, figure.unit)} → `;
  return (
    <>
      {figure.name}: <span class="muted">{added ? 'now also ' : was}</span>
      <b>{added ?? formatReading(to, figure.unit)}</b>
    </>
  );
}

function Told(props: { recap: Recap; id: string }): JSX.Element {
  const { library } = useSkein();
  const tellNote = ({ text, outcome, thread }: KeptNote): JSX.Element => (
    <>
      {say(text)} <i>{say(outcome)}</i>{' '}
      <Show when={thread !== props.id}>
        <span class="muted">({ownerName(library(), thread)})</span>
      </Show>
    </>
  );
  const lingers = ({ figure, to }: Difference): boolean =>
    Boolean(to && library().gameOf(props.id).lingering?.includes(figure.name));
  const isQuiet = ({ notes, changes, closed, fallen, fights }: Recap): boolean =>
    [notes, changes, closed, fallen, fights].every(({ length }) => length === 0);
  return (
    <>
      <p class="muted">{[`Game session ${props.recap.session}`, ...props.recap.scenes].join(' · ')}</p>
      <Show when={isQuiet(props.recap)}>
        <p>No note was written, and it ended with every number as it began.</p>
      </Show>
      <For each={props.recap.fallen}>
        {(sentence) => (
          <p>
            <b>{sentence}</b>
          </p>
        )}
      </For>
      <Part title="Fights" lines={props.recap.fights} tell={String} />
      <Part title="Notes" lines={props.recap.notes} tell={tellNote} />
      <For each={props.recap.changes}>
        {({ thread, differences }) => (
          <Show
            when={thread === props.id && library().characters.has(thread)}
            fallback={<Part title={ownerName(library(), thread)} lines={differences} tell={tellDifference} />}
          >
            <Part title="Still carried" lines={differences.filter(lingers)} tell={tellDifference} />
            <Part title="What changed" lines={differences.filter((each) => !lingers(each))} tell={tellDifference} />
          </Show>
        )}
      </For>
      <Part title="Still open" lines={props.recap.open.toReversed()} tell={tellNote} />
      <Part title="Closed" lines={props.recap.closed} tell={tellNote} />
    </>
  );
}

/** The last game session: a character's with its table's, or a table's with all that this phone can read there. */
export function LastTime(props: { id: string }): JSX.Element {
  const { library } = useSkein();
  const table = (): string => library().tableOf(props.id).id;
  const threads = (): string[] => (props.id === table() ? threadsAt(library(), table()) : [table(), props.id]);
  const lacking = createMemo(() => lackingLastSession(library(), threads()));
  createEffect(() => inBackground(library().loadPast(lacking(), beforeLastSession(library(), table()))));
  const recap = createMemo(() => lacking().length === 0 && recapOf(library(), table(), threads()));
  return (
    <div class="last-time stack">
      <Show when={recap()} fallback={<p class="muted">Looking back…</p>}>
        {(told) => <Told recap={told()} id={props.id} />}
      </Show>
    </div>
  );
}

/** What a character's sheet or a table's page opens on, at the start of a game session. */
export function LastTimeCard(props: { id: string }): JSX.Element {
  const { library } = useSkein();
  const keyOf = (id: string): string => `skein-last-time ${id}`;
  const table = () => library().tableOf(props.id);
  const [putAway, setPutAway] = createSignal(onDevice.get(keyOf(props.id)) ?? '');
  const session = (): string => `${table().id} ${table().state.session}`;
  const isDue = createMemo(() => {
    // The table's card had all that is on a character's.
    const marks = [putAway(), onDevice.get(keyOf(table().id)) ?? ''].map((mark) => mark.split('@'));
    const times = marks.map(([which, at]) => (which === session() ? Number(at) : 0));
    return isRecapDue(library(), props.id, Date.now(), Math.max(...times));
  });
  return (
    <Show when={isDue()}>
      <section class="banner" aria-label="Last time">
        <h2>Last time</h2>
        <LastTime id={props.id} />
        <Button onPress={() => onDevice.set(keyOf(props.id), setPutAway(`${session()}@${Date.now()}`))}>Play on</Button>
      </section>
    </Show>
  );
}
