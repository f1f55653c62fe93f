import type { Fold, LogEvent } from '#log/types.ts';
import type { Family } from './events.ts';
import { isPlain, readEvent, writeEvent } from './events.ts';
import type { Access } from './footprint.ts';
import type { Trace } from './notebook.ts';

/** All that a game knows about one kind of thread. */
export interface Model<State, Event extends LogEvent = LogEvent> extends Fold<State, Event> {
  /** Every type of event that it reads. */
  readonly types: ReadonlySet<string>;
  /** The event as a plain sentence, or empty for mere bookkeeping. */
  tell(event: Event): string;
  /** Names the due thing that the event settles, so that two phones cannot both settle it. */
  claim(event: Event): string | undefined;
  /** What the event reads and writes, in the state that it lands on. */
  footprint(event: Event, state: State): readonly Access[];
  /** The event as it is stored. */
  write(event: Event): object;
  /** The note that the event leaves or closes, if it is no note itself. */
  traceOf?(event: Event): Trace | undefined;
}

/** A family of events and what they do, to be laid over a model. */
export interface Layer<State, Event extends LogEvent, Below extends LogEvent = never> extends Family<Event> {
  evolve(state: State, event: Event): State;
  tell(event: Event): string;
  claim?(event: Event): string | undefined;
  footprint(event: Event, state: State): readonly Access[];
  /** What these rules make an event of the model below depend on, beyond its own footprint. */
  footprintBelow?(event: Below): readonly Access[];
  /** Follows an event of the model below, after that model has folded it. */
  react?(state: State, event: Below): State;
}

/** The model with no state and no events, on which the first layer is laid. */
export const blank: Model<object, never> = {
  initial: {},
  types: new Set(),
  read: () => undefined,
  evolve: (state) => state,
  tell: () => '',
  claim: () => undefined,
  footprint: () => [],
  write: (event) => event,
};

type Evolve = (state: never, event: never) => unknown;

/** For a layered model's `evolve`, the way straight to the few layers that heed one type of event. */
const shortcuts = new WeakMap<Evolve, (type: string) => Evolve>();

function layered<State, Event extends LogEvent>(
  below: (state: State, event: Event) => State,
  layer: Pick<Layer<State, Event, Event>, 'byType' | 'evolve' | 'react'>,
): (state: State, event: Event) => State {
  const known = new Map<string, typeof below>();
  function foldFor(type: string): typeof below {
    const [under, { react }] = [(shortcuts.get(below)?.(type) ?? below) as typeof below, layer];
    const reacting: typeof below = react ? (state, event) => react(under(state, event), event) : under;
    const fold = layer.byType.has(type) ? layer.evolve : reacting;
    known.set(type, fold);
    return fold;
  }
  const evolve: typeof below = (state, event) => (known.get(event.type) ?? foldFor(event.type))(state, event);
  shortcuts.set(evolve, foldFor);
  return evolve;
}

/** Lays more state and events over a model. Folds must spread the state, so that they keep what layers above add. */
export function extend<Base, Below extends LogEvent, Added, Event extends LogEvent>(
  below: Model<Base, Below>,
  added: Added,
  layer: Layer<NoInfer<Base & Added>, Event, NoInfer<Below>>,
): Model<Base & Added, Below | Event> {
  const isOwn = (event: LogEvent): event is Event => layer.byType.has(event.type);
  return {
    initial: { ...below.initial, ...added },
    types: new Set([...below.types, ...layer.byType.keys()]),
    isPlain: (type) => (layer.byType.has(type) ? isPlain(layer, type) : Boolean(below.isPlain?.(type))),
    read: (raw) =>
      layer.byType.has((raw as LogEvent | null)?.type ?? '') ? readEvent(layer, raw as LogEvent) : below.read(raw),
    write: (event) => (isOwn(event) ? writeEvent(layer, event) : below.write(event)),
    evolve: layered<Base & Added, Below | Event>(below.evolve as never, layer as never),
    tell: (event) => (isOwn(event) ? layer.tell(event) : below.tell(event)),
    claim: (event) => (isOwn(event) ? layer.claim?.(event) : below.claim(event)),
    traceOf: (event) => (isOwn(event) ? undefined : below.traceOf?.(event)),
    footprint: (event, state) =>
      isOwn(event)
        ? layer.footprint(event, state)
        : [...below.footprint(event, state), ...(layer.footprintBelow?.(event) ?? [])],
  };
}

/** The same, for a layer that knows only some of the model below: its folds pass the rest through untouched. */
export function beside<Base, Below extends LogEvent, Added, Event extends LogEvent, Known, Heard extends LogEvent>(
  below: Model<Base, Below>,
  added: Added,
  layer: Layer<Known, Event, Heard>,
): Model<Base & Added, Below | Event> {
  return extend(below, added, layer as unknown as Layer<Base & Added, Event, Below>);
}
