import { createMemo, For, type JSX, Show } from 'solid-js';
import type { Procedure } from '#engine/procedure.ts';
import type { Ticket } from '#play/runner.ts';
import { arrowsOf, rowsOf } from '#replay/arrows.ts';
import { type Box, diagramOf } from '#replay/diagram.ts';
import { type Path, pathOf } from '#replay/path.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import './rule.css';

const ROLES = { asks: 'asks you', ends: 'ends', passes: '' };

function State(props: { box: Box; path: Path }): JSX.Element {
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
        {mark(props.box.id)} {props.box.label} <small>{isWaitingHere() ? 'waits here' : ROLES[props.box.role]}</small>
      </h3>
      <For each={props.box.inner}>{(inner) => <State box={inner} path={props.path} />}</For>
      <For each={props.box.exits}>
        {({ id, when, to }) => (
          <p classList={{ taken: isTaken(id) }}>
            {mark(id)} {when} <span class="to">→ {to}</span>
          </p>
        )}
      </For>
    </div>
  );
}

function Diagram(props: { ticket: Ticket; procedure: Procedure }): JSX.Element {
  const { screens } = useActiveCharacter();
  const { library } = useSkein();
  const boxes = createMemo(() => diagramOf(props.procedure.machine, screens.terms));
  const arrows = createMemo(() => arrowsOf(boxes()));
  const path = createMemo(() => pathOf(library(), props.ticket, props.procedure));
  const lanes = (down: boolean): number =>
    Math.max(0, ...arrows().map(({ from, to, lane }) => (from < to === down ? lane : 0)));
  return (
    <>
      <p class="muted">
        How this rule works, from the top. Dots and heavy lines mark the way that this run went.
        {!path().isWhole && ' Its record no longer fits the rule as Skein has it, so the marks stop short.'}
      </p>
      <div class="diagram" style={{ '--down-lanes': lanes(true), '--up-lanes': lanes(false) }}>
        <For each={boxes()}>{(box) => <State box={box} path={path()} />}</For>
        <For each={arrows()}>
          {({ id, from, to, lane, depth }) => (
            <span
              class={`arrow ${from < to ? 'down' : 'up'}`}
              classList={{ taken: path().taken.has(id) }}
              style={{ 'grid-row': `${from} / ${to}`, '--lane': lane, '--depth': depth }}
            />
          )}
        </For>
      </div>
    </>
  );
}

/** A procedure's statechart as a diagram, with one run's path marked on it. */
export function RuleView(props: { ticket: Ticket; title: string; onClose(): void }): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Show when={props.ticket.procedure} fallback={<p>This version of Skein does not have that rule.</p>}>
        {(procedure) => <Diagram ticket={props.ticket} procedure={procedure()} />}
      </Show>
    </Dialog>
  );
}
