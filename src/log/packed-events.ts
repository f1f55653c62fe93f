import type { Fold, LogEvent } from './types.ts';

/** Events as they were stored, with each type and its field names given once. Those are most of an event's text. */
export interface PackedEvents {
  readonly shapes: readonly Shape[];
  /** For each event, the place of its shape and then the values of its fields. */
  readonly values: readonly unknown[];
}

/** `isExact` says that reading dropped nothing from it. */
type Shape = readonly [type: string, isExact: boolean, fields: readonly string[]];

export function packEvents(events: readonly { readonly stored: unknown; readonly read: LogEvent }[]): PackedEvents {
  const places = new Map<string, number>();
  const values = events.flatMap(({ stored, read }) => {
    const { type, __proto__: _unsafe, ...fields } = stored as LogEvent & Record<string, unknown>;
    const shape = JSON.stringify([
      type,
      JSON.stringify(stored).length === JSON.stringify(read).length,
      Object.keys(fields),
    ]);
    if (!places.has(shape)) places.set(shape, places.size);
    return [places.get(shape), ...Object.values(fields)];
  });
  return { shapes: [...places.keys()].map((shape) => JSON.parse(shape)), values };
}

/**
 * Gives a way to read packed events as this version understands them, which gives nothing if it cannot. They were valid
 * when they were packed, so most need no reading.
 */
export function unpacker<Event extends LogEvent>(
  fold: Fold<unknown, Event>,
): (packed: PackedEvents) => Event[] | undefined {
  const plain = new Map<string, boolean>();
  return ({ shapes, values }) => {
    for (const [type] of shapes) if (!plain.has(type)) plain.set(type, Boolean(fold.isPlain?.(type)));
    const trusted = shapes.map(([type, isExact]) => isExact && plain.get(type));
    // As a key, a type becomes the very string that the folds compare it with, which makes each comparison a pointer's.
    const types = shapes.map(([type]) => Object.keys({ [type]: true })[0]);
    const events: Event[] = [];
    for (let next = 0; next < values.length; ) {
      const place = values[next++] as number;
      const shape = shapes[place] as Shape;
      const stored: Record<string, unknown> = { type: types[place] };
      for (const field of shape[2]) stored[field] = values[next++];
      const event = trusted[place] ? (stored as unknown as Event) : fold.read(stored);
      if (!event) return undefined;
      events.push(event);
    }
    return events;
  };
}
