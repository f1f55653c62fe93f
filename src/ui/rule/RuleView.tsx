import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Procedure } from '#engine/procedure.ts';
import type { Ticket } from '#play/run.ts';
import { arrowsOf, rowsOf } from '#replay/arrows.ts';
import { type Box, diagramOf, everyBox, stepsOf } from '#replay/diagram.ts';
import { type Path, pathOf } from '#replay/path.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Choices } from '#ui/kit/Choices.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import './rule.css';

function State(props: { box: Box; path: Path; numbers: ReadonlyMap<string, number> }): JSX.Element {
  const isTaken = (id: string): boolean => props.path.taken.has(id);
  const isWaitingHere = (): boolean => props.box.role === 'asks' && props.path.here.has(props.box.id);
  const mark = (id: string): JSX.Element =>
    isTaken(id) && (
      <span class="mark" role="img" aria-label="taken">
        ●
      </span>
    );
  return (
    <div
      class={`state ${props.box.role}`}
      classList={{ taken: isTaken(props.box.id), shared: props.box.inner.length > 0 }}
      style={{ 'grid-row': `span ${rowsOf(props.box)}` }}
    >
      <h3>
        {mark(props.box.id)} <b>{props.box.number}</b> {props.box.description}{' '}
        <Show when={isWaitingHere()}>
          <span class="tag">You are here</span>
        </Show>
      </h3>
      <For each={props.box.inner}>{(inner) => <State box={inner} path={props.path} numbers={props.numbers} />}</For>
      <For each={props.box.exits}>
        {({ id, when, target }) => (
          <p classList={{ taken: isTaken(id) }}>
            {mark(id)} {when && `${when}, `}
            <span class="to">go to {props.numbers.get(target)}</span>
          </p>
        )}
      </For>
    </div>
  );
}

interface Drawn {
  boxes: readonly Box[];
  path: Path;
}

function Diagram(props: Drawn): JSX.Element {
  const arrows = createMemo(() => arrowsOf(props.boxes));
  const numbers = createMemo(() => new Map(everyBox(props.boxes).map(({ id, number }) => [id, number])));
  const lanes = (down: boolean): number =>
    Math.max(0, ...arrows().map(({ from, to, lane }) => (from < to === down ? lane : 0)));

  return (
    <div class="diagram" style={{ '--down-lanes': lanes(true), '--up-lanes': lanes(false) }}>
      <For each={props.boxes}>{(box) => <State box={box} path={props.path} numbers={numbers()} />}</For>
      <For each={arrows()}>
        {({ id, from, to, lane, depth }) => (
          <span
            class={`arrow ${from < to ? 'down' : 'up'}`}
            classList={{ taken: props.path.taken.has(id) }}
            style={{ 'grid-row': `${from} / ${to}`, '--lane': lane, '--depth': depth }}
          />
        )}
      </For>
    </div>
  );
}

function Steps(props: Drawn): JSX.Element {
  return (
    <ol class="rule-steps">
      <For each={props.boxes}>
        {({ id, description, role, inner }) => (
          <li classList={{ taken: props.path.taken.has(id) }}>
            {description}{' '}
            <Show when={props.path.taken.has(id)}>
              <span class="tag">{role === 'asks' && props.path.here.has(id) ? 'You are here' : 'This time'}</span>
            </Show>
            <Show when={inner.length > 0}>
              <Steps boxes={inner} path={props.path} />
            </Show>
          </li>
        )}
      </For>
    </ol>
  );
}

const VIEWS = [
  { id: 'steps', label: 'Steps' },
  { id: 'diagram', label: 'Diagram' },
];

function Rule(props: { ticket: Ticket; procedure: Procedure }): JSX.Element {
  const { game } = useActiveCharacter();
  const { library } = useSkein();
  const [view, setView] = createSignal('steps');
  const boxes = createMemo(() => diagramOf(props.procedure.machine, game.terms));
  const path = createMemo(() => pathOf(library(), props.ticket, props.procedure));

  return (
    <>
      <Choices label="How this rule works" options={VIEWS} picked={[view()]} onPick={setView} />
      <Show when={!path().isWhole}>
        <p class="muted">This was played under an earlier form of the rule, so its marks stop short.</p>
      </Show>
      <Show when={view() === 'diagram'} fallback={<Steps boxes={stepsOf(boxes())} path={path()} />}>
        <p class="muted">Dots and heavy lines show what happened this time.</p>
        <Diagram boxes={boxes()} path={path()} />
      </Show>
    </>
  );
}

/** A procedure in plain steps and as a diagram, with one run's path marked on it. */
export function RuleView(props: {
  ticket: Ticket;
  procedure?: Procedure;
  title: string;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Show
        when={props.procedure ?? props.ticket.procedure}
        fallback={<p>This version of Skein does not have that rule.</p>}
      >
        {(procedure) => <Rule ticket={props.ticket} procedure={procedure()} />}
      </Show>
    </Dialog>
  );
}
