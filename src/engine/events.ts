import * as v from 'valibot';
import type { LogEvent } from '#log/types.ts';

export const integer = v.pipe(v.number(), v.safeInteger());

type EventSchema = v.ObjectSchema<{ type: v.LiteralSchema<string, undefined> } & v.ObjectEntries, undefined>;

interface Storage {
  /** How each earlier version is read, from version 1. Each gives the event in today's shape. */
  readonly earlier?: readonly v.GenericSchema[];
  /** It changes no state, so a version of the app that cannot read it may play on. */
  readonly ignorable?: boolean;
}

export function event<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
  storage: Storage = {},
) {
  return { ...v.object({ type: v.literal(type), ...entries }), ...storage };
}

/** An earlier version of an event: what it held, and what that means now. */
export function upcast<const Entries extends v.ObjectEntries>(
  entries: Entries,
  toToday: (old: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => object,
): v.GenericSchema {
  return v.pipe(v.object(entries), v.transform(toToday));
}

export interface Family<Event> {
  readonly events: v.GenericSchema<unknown, Event>;
  /** The same schemas by type, since a variant tries its options one by one. */
  readonly byType: ReadonlyMap<string, v.GenericSchema & Storage>;
}

/** The union of some `event` schemas, as a layer wants it. */
export function family<const Options extends readonly (EventSchema & Storage)[]>(...options: Options) {
  return {
    events: v.variant('type', options),
    byType: new Map(options.map((option) => [option.entries.type.literal, option])),
  };
}

export type EventOf<Given extends { events: v.GenericSchema }> = v.InferOutput<Given['events']>;

/** An event with no `v` is at version 1. One from a later version than we know is not read. */
export function readEvent<Event>({ byType }: Family<Event>, raw: LogEvent & { v?: unknown }): Event | undefined {
  const today = byType.get(raw.type);
  const { type, v: version = 1 } = raw;
  const versions = [...(today?.earlier ?? []), today];
  const schema = typeof version === 'number' ? versions[version - 1] : undefined;
  const parsed = schema && v.safeParse(schema, raw);
  if (!parsed?.success) return undefined;
  return (schema === today ? parsed.output : { ...(parsed.output as object), type }) as Event;
}

/** Whether a schema, or anything in it, gives more than it was given: a default, or a transformation. */
function alters(part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  const { kind, type, default: given } = part as Record<string, unknown>;
  if (kind === 'transformation') return type !== 'readonly';
  if (kind === 'schema' && (given !== undefined || type === 'lazy' || 'fallback' in part)) return true;
  return Object.keys(part).some((key) => key !== '~standard' && alters(Object(part)[key]));
}

/** Whether a type has only ever had one version, which reading leaves as it is. */
export function isPlain({ byType }: Family<unknown>, type: string): boolean {
  const schema = byType.get(type);
  return schema !== undefined && !schema.earlier && !alters(schema);
}

export function writeEvent({ byType }: Family<unknown>, event: LogEvent): object {
  const { earlier, ignorable } = byType.get(event.type) ?? {};
  return { ...event, v: earlier && earlier.length + 1, ignorable };
}
