import * as v from 'valibot';

const FORMAT_VERSION = 1;

// Single checks, not pipes: these run a dozen times for every commit of a replay.
const ID = /^[0-9a-f]{32}$/;
const id = v.custom<string>((raw) => typeof raw === 'string' && ID.test(raw));
const integer = v.custom<number>(Number.isSafeInteger);

/** What every format version keeps, so that any app can store, order and pass on any commit. */
const envelope = v.object({ v: integer, id, thread: id, writer: id, counter: integer, order: integer });

const whole = v.object({
  ...envelope.entries,
  /** The writer's clock, for display only. */
  wall: integer,
  when: v.object({ day: integer, scene: integer, session: integer }),
  run: v.optional(id),
  /** The commit of the run's previous step. */
  after: v.optional(id),
  /** Names of due things that this commit settles. Only one commit can hold a claim. */
  claims: v.optional(v.array(v.string())),
  retracts: v.optional(v.array(id)),
  /** Shared by the retractions that one Undo made, in every thread. */
  undo: v.optional(id),
  /** Single events that do not count for as long as this commit stands, by their commit and their place in it. */
  drops: v.optional(v.array(v.tuple([id, integer]))),
  /** The highest counter that its writer had seen from each other writer. */
  seen: v.optional(v.record(v.string(), integer)),
  /** Whose phone wrote an echo at a shared table, which has no step to say so. For display only. */
  by: v.optional(v.string()),
  /** The runner's record of the prompt and its answer, which the log does not look into. */
  step: v.optional(v.unknown()),
  events: v.array(v.unknown()),
});

export type Envelope = v.InferOutput<typeof envelope>;
export type Commit = v.InferOutput<typeof whole>;

/** A commit before the store has given it a place in its thread. */
export type Draft = Omit<Commit, 'v' | 'writer' | 'counter' | 'order' | 'wall'>;

/** Where a commit stands in its thread. */
export interface Place {
  readonly order: number;
  readonly id: string;
}

/** A commit as it is kept and passed on. `text` is the original; the other fields only index it. */
export interface Stored extends Place {
  readonly thread: string;
  readonly text: string;
}

/** What a writer knows of a thread when it adds to it. */
export interface Head {
  readonly writer: string;
  readonly counter: number;
  readonly order: number;
}

const [DAY, YEAR] = [24 * 3600 * 1000, 365 * 24 * 3600 * 1000];

/**
 * After all that the writer has seen, whatever its clock says. Once a wrong clock has put a thread in the future, every
 * phone adds the same whole years to its own, so that what they write apart still falls in order of time.
 */
function orderAfter({ order }: Head, wall: number): number {
  return Math.max(order + 1, wall + Math.max(0, Math.ceil((order - wall - DAY) / YEAR)) * YEAR);
}

/** A commit's order time less any years that a wrong clock added, for setting it beside another thread's. */
export function clockOf({ order, wall }: Pick<Commit, 'order' | 'wall'>): number {
  return order - Math.round((order - wall) / YEAR) * YEAR;
}

/** Fixes a draft's text for good. */
export function stamp({ id, thread, seen, ...rest }: Draft, head: Head, wall: number): Stored {
  const order = orderAfter(head, wall);
  const commit: Commit = {
    v: FORMAT_VERSION,
    id,
    thread,
    writer: head.writer,
    counter: head.counter + 1,
    order,
    wall,
    seen: seen && { ...seen, [shortName(head.writer)]: undefined as never },
    ...rest,
  };
  return { thread, order, id, text: JSON.stringify(commit) };
}

export type Reading =
  | { readonly kind: 'commit'; readonly commit: Commit }
  | { readonly kind: 'newer'; readonly envelope: Envelope }
  | { readonly kind: 'damaged' };

const json = v.pipe(v.string(), v.parseJson());

/** The part of a text that sync goes by, if it is a commit in any format. */
export function envelopeOf(reading: Reading): Envelope | undefined {
  if (reading.kind === 'damaged') return undefined;
  return reading.kind === 'commit' ? reading.commit : reading.envelope;
}

/** A commit with a counter that no relay takes is kept, and never passed on. */
export const isCarried = ({ counter }: Envelope): boolean => counter >= 0;

/** A view of a commit's text. Unknown fields are stripped, so never store or send the view. */
export function readCommit(text: string): Reading {
  const { output: raw } = v.safeParse(json, text);
  const known = v.safeParse(whole, raw);
  if (known.success && known.output.v <= FORMAT_VERSION) return { kind: 'commit', commit: known.output };
  const outer = v.safeParse(envelope, raw);
  return outer.success && outer.output.v > FORMAT_VERSION
    ? { kind: 'newer', envelope: outer.output }
    : { kind: 'damaged' };
}

/** Indexes a commit's text that came from elsewhere. A newer format is kept like any other. */
export function storedFrom(text: string): Stored | undefined {
  const envelope = envelopeOf(readCommit(text));
  return envelope && { thread: envelope.thread, order: envelope.order, id: envelope.id, text };
}

/** The highest counter of each writer, by its short name. */
export type Heads = Readonly<Record<string, number>>;

/** A writer as `seen` names it. One thread has few, so 32 bits tell them apart. */
export const shortName = (writer: string): string => writer.slice(0, 8);

/** Whether one commit was written in knowledge of another. One with no `seen` is taken to have seen all before it. */
export function hadSeen(later: Commit, earlier: Commit): boolean {
  if (!later.seen) return byOrder(earlier, later) < 0;
  if (later.writer === earlier.writer) return earlier.counter < later.counter;
  return isWithin(later.seen, earlier);
}

export const isWithin = (heads: Heads, { writer, counter }: Commit): boolean =>
  counter <= (heads[shortName(writer)] ?? 0);

/** The one order that every phone agrees on. */
export function byOrder(a: Place, b: Place): number {
  return a.order - b.order || (a.id < b.id ? -1 : Number(a.id > b.id));
}

/** How many of some ordered items come before a point, found by halving. */
export function countBefore<Item>(items: ArrayLike<Item>, isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The `cause` of a refusal that updating the app would lift. */
export const FROM_NEWER = Symbol('from a newer Skein');
