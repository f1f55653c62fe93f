import * as v from 'valibot';
import type { Fold, LogEvent } from '#log/types.ts';

/** All that a game knows about one kind of thread. */
export interface Model<State, Event extends LogEvent = LogEvent> extends Fold<State, Event> {
  /** Every type of event that it reads. */
  readonly types: ReadonlySet<string>;
  /** The event as a plain sentence, or empty for mere bookkeeping. */
  tell(event: Event): string;
  /** Names the due thing that the event settles, so that two phones cannot both settle it. */
  claim(event: Event): string | undefined;
}

/** A family of events and what they do, to be laid over a model. */
export interface Layer<State, Event extends LogEvent, Below extends LogEvent = never> {
  readonly events: v.GenericSchema<unknown, Event>;
  /** The same schemas by type, since a variant tries its options one by one. */
  readonly byType: ReadonlyMap<string, v.GenericSchema>;
  evolve(state: State, event: Event): State;
  tell(event: Event): string;
  claim?(event: Event): string | undefined;
  /** Follows an event of the model below, after that model has folded it. */
  react?(state: State, event: Below): State;
}

type EventSchema = v.ObjectSchema<{ type: v.LiteralSchema<string, undefined> } & v.ObjectEntries, undefined>;

export function event<const Type extends string, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) {
  return v.object({ type: v.literal(type), ...entries });
}

/** The union of some `event` schemas, as a layer wants it. */
export function family<const Options extends readonly EventSchema[]>(...options: Options) {
  return {
    events: v.variant('type', options),
    byType: new Map(options.map((option) => [option.entries.type.literal, option])),
  };
}

export type EventOf<Family extends { events: v.GenericSchema }> = v.InferOutput<Family['events']>;

/** An event with no `v` is at version 1, which is the only one so far. */
function isVersion1(raw: unknown): raw is LogEvent {
  const { type, v: version = 1 } = (raw ?? {}) as { type?: unknown; v?: unknown };
  return typeof type === 'string' && version === 1;
}

/** The model with no state and no events, on which the first layer is laid. */
export const blank: Model<object, never> = {
  initial: {},
  types: new Set(),
  read: () => undefined,
  evolve: (state) => state,
  tell: () => '',
  claim: () => undefined,
};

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
    read(raw) {
      if (!isVersion1(raw)) return undefined;
      const schema = layer.byType.get(raw.type);
      if (!schema) return below.read(raw);
      const parsed = v.safeParse(schema, raw);
      return parsed.success ? (parsed.output as Event) : undefined;
    },
    evolve(state, event) {
      if (isOwn(event)) return layer.evolve(state, event);
      const next = below.evolve(state, event) as Base & Added;
      return layer.react?.(next, event) ?? next;
    },
    tell: (event) => (isOwn(event) ? layer.tell(event) : below.tell(event)),
    claim: (event) => (isOwn(event) ? layer.claim?.(event) : below.claim(event)),
  };
}

export const integer = v.pipe(v.number(), v.safeInteger());
