import { type Header, including, type Summary } from '#log/summary.ts';
import { agree, type Holder, missingFrom } from './exchange.ts';
import { type Blob, LARGEST_BOX, PAGE, pagesOf, type Replies, type Request } from './protocol.ts';
import { type Item, lackingIn, type Reader } from './replica.ts';
import type { Channel, Replicator } from './replicator.ts';

/** Sends a request to a relay. It rejects if the relay refuses, or does not answer. */
export type Ask = <Type extends Request['type']>(request: Extract<Request, { type: Type }>) => Promise<Replies[Type]>;

export interface ReconcileJob {
  readonly replicator: Replicator;
  readonly channel: Channel;
  readonly ask: Ask;
  readonly code: string | undefined;
  /** Blobs at this address that would not open. They are counted all the same, or the digests could never agree. */
  readonly strays: Map<string, Header>;
}

/** One round to take their tail, one to undo a fork, and one to hear that both sides agree. */
const MOST_ROUNDS = 4;

async function counting(reader: Reader, strays: ReadonlyMap<string, Header>): Promise<Holder<Header | Item>> {
  const held = reader.summary;
  const extra = await lackingIn(reader, [...strays.values()]);
  return {
    summary: including(held, extra),
    after: async (writer, counter) => [
      ...(await reader.after(writer, counter)),
      ...extra.filter((stray) => stray.writer === writer && stray.counter > counter),
    ],
  };
}

async function collect(
  { replicator, channel, ask, strays }: ReconcileJob,
  first: readonly Blob[],
  rest: readonly string[],
): Promise<void> {
  const { seal, replica } = channel;
  const reader = replica.reader();
  const isNew = (id: string): boolean => !reader.has(id) && !strays.has(id);
  const headers: Header[] = [];
  const texts: string[] = [];
  async function open(blobs: readonly Blob[]): Promise<void> {
    const fresh = (await lackingIn(reader, blobs)).filter(({ id }) => isNew(id));
    for (const text of await Promise.all(fresh.map((blob) => seal.openBlob(blob))))
      if (text !== undefined) texts.push(text);
    for (const { v, id, writer, counter } of fresh) headers.push({ v, id, writer, counter });
  }

  try {
    await open(first);
    const wanted = rest.filter(isNew);
    while (wanted.length > 0) {
      const ids = wanted.splice(0, PAGE.blobs);
      const { blobs } = await ask({ type: 'fetch', token: seal.token, ids });
      await open(blobs);
      const got = new Set(blobs.map(({ id }) => id));
      if (ids.some((id) => got.has(id))) wanted.unshift(...ids.filter((id) => !got.has(id)));
    }
  } finally {
    // All pages are stored as one, since each late arrival replays the thread. What came before a failure is kept.
    if (texts.length > 0) await replicator.take(channel, texts);
    for (const header of await lackingIn(replica.reader(), headers)) strays.set(header.id, header);
  }
}

/** Returns how many were too large for a relay. */
async function deliver({ replicator, channel, ask, code, strays }: ReconcileJob, theirs: Summary): Promise<number> {
  const { seal, replica } = channel;
  const missing = (await missingFrom(theirs, await counting(replica.reader(), strays))).filter(
    (item) => 'text' in item,
  );
  // What was written a moment ago may have retired this secret, and must not go out under it.
  await replicator.catchUp();
  let tooLarge = 0;
  for (let start = 0; start < missing.length && replicator.channels.has(seal.address); start += PAGE.blobs) {
    const sealed = await Promise.all(missing.slice(start, start + PAGE.blobs).map((item) => seal.closeItem(item)));
    const fitting = sealed.filter(({ box }) => box.length <= LARGEST_BOX);
    tooLarge += sealed.length - fitting.length;
    for (const blobs of pagesOf(fitting)) await ask({ type: 'push', token: seal.token, blobs, code });
  }
  return tooLarge;
}

export interface Outcome {
  /** The phone's summary at the moment the relay said that it held just the same. */
  readonly agreed?: Summary;
  readonly tooLarge?: number;
}

/** Brings one channel and a relay into step. */
export async function reconcile(job: ReconcileJob): Promise<Outcome> {
  const { channel, ask, strays } = job;
  const { plan, seal, replica } = channel;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [held, { summary }] = [replica.summary, await counting(replica.reader(), strays)];
    const reply = await ask({ type: 'pull', token: seal.token, summary });
    if (!reply.summary || agree(summary, reply.summary)) return { agreed: held };
    await collect(job, reply.blobs, reply.rest);
    if (plan.kind === 'thread' && plan.listenOnly) return { agreed: replica.summary };
    const tooLarge = await deliver(job, reply.summary);
    if (tooLarge > 0) return { tooLarge };
  }
  return {};
}
