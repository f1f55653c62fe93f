import { createEffect, createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import { threadsAt } from '#play/notebooks.ts';
import type { KeptNote } from '#replay/notes.ts';
import { beforeLastSession, isRecapDue, lackingLastSession, type Recap, recapOf } from '#replay/recap.ts';
import { type Difference, formatReading } from '#replay/trace.ts';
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

function tellDifference({ figure: { name, unit }, from, to }: Difference): JSX.Element {
  const was = from === undefined || from === to ? '' : `${formatReading(from, unit)} → `;
  return (
    <>
      {name}: <span class="muted">{was}</span>
      <b>{formatReading(to, unit)}</b>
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
  const isQuiet = ({ notes, changes, closed }: Recap): boolean => notes.length + changes.length + closed.length === 0;
  return (
    <>
      <p class="muted">{[`Game session ${props.recap.session}`, ...props.recap.scenes].join(' · ')}</p>
      <Show when={isQuiet(props.recap)}>
        <p>No note was written, and no number changed.</p>
      </Show>
      <Part title="Notes" lines={props.recap.notes} tell={tellNote} />
      <For each={props.recap.changes}>
        {({ character, differences }) => (
          <Show
            when={character === props.id}
            fallback={<Part title={ownerName(library(), character)} lines={differences} tell={tellDifference} />}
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
  const key = `skein-last-time ${props.id}`;
  const [putAway, setPutAway] = createSignal(onDevice.get(key) ?? '');
  const session = (): string => `${library().tableOf(props.id).id} ${library().tableOf(props.id).state.session}`;
  const isDue = createMemo(() => {
    const [which, at] = putAway().split('@');
    return isRecapDue(library(), props.id, Date.now(), which === session() ? Number(at) : 0);
  });
  return (
    <Show when={isDue()}>
      <section class="banner" aria-label="Last time">
        <h2>Last time</h2>
        <LastTime id={props.id} />
        <Button onPress={() => onDevice.set(key, setPutAway(`${session()}@${Date.now()}`))}>Play on</Button>
      </section>
    </Show>
  );
}
