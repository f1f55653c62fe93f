import { hex } from '@scure/base';
import * as v from 'valibot';
import { FROM_NEWER } from '#log/commit.ts';
import type { Summary } from '#log/summary.ts';
import { SyncError } from './errors.ts';
import { agree, missingFrom, summarySchema } from './exchange.ts';
import type { Channel, Replicator } from './replicator.ts';
import { type Bytes, joined, utf8 } from './seal.ts';
import { type Budget, squeeze, unsqueeze } from './squeeze.ts';

// What QR codes and files carry: a mark and a version, then a section for each channel. A section is its address, its
// length, and a box that holds, squeezed, a line of JSON and then one text a line. Texts compress only together.

const MARK = utf8('SKEIN');
const VERSION = 1;
const ADDRESS_BYTES = 16;
const HEAD_BYTES = ADDRESS_BYTES + 4;
const BOUND = utf8('parcel 1');

const LARGEST_PARCEL = 64_000_000;
const LARGEST_OPENED = 256_000_000;

const coverSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ from: v.optional(v.string()), summary: summarySchema }),
);

/** What the other phone said it holds, by address. */
export interface Received {
  readonly table: string;
  readonly from: string | undefined;
  readonly summaries: ReadonlyMap<string, Summary>;
  /** How many commits were new here. */
  readonly gained: number;
}

async function section(
  replicator: Replicator,
  { plan, seal, replica }: Channel,
  theirs: Summary | undefined,
): Promise<Bytes> {
  const reader = replica.reader();
  const isQuiet = plan.kind === 'thread' && plan.listenOnly;
  const from =
    plan.kind !== 'thread' || plan.thread === plan.table ? replicator.keyring.roleAt(plan.table)?.me : undefined;
  const cover = JSON.stringify({ from, summary: reader.summary });
  const items = theirs && !isQuiet ? await missingFrom(theirs, reader) : [];
  // What was written a moment ago may have retired this secret, and must not go out under it.
  await replicator.catchUp();
  if (!replicator.channels.has(seal.address)) return new Uint8Array();
  const box = await seal.close(await squeeze([cover, ...items.map(({ text }) => text)]), BOUND);
  const head = joined([hex.decode(seal.address), new Uint8Array(4)]);
  new DataView(head.buffer).setUint32(ADDRESS_BYTES, box.length);
  return joined([head, box]);
}

async function pack(
  replicator: Replicator,
  table: string,
  pick: (channel: Channel) => Summary | 'summary' | 'nothing',
): Promise<Bytes> {
  await replicator.catchUp();
  const parts = [MARK, Uint8Array.of(VERSION)];
  for (const channel of replicator.channels.values()) {
    const wanted = channel.plan.table === table ? pick(channel) : 'nothing';
    if (wanted !== 'nothing') parts.push(await section(replicator, channel, wanted === 'summary' ? undefined : wanted));
  }
  return joined(parts);
}

/** All that this phone holds of a table. Anyone may have it: each phone opens only what it has the keys to. */
export function packEverything(replicator: Replicator, table: string): Promise<Bytes> {
  return pack(replicator, table, () => []);
}

/** The first code of a swap, which says only what this phone holds. A newcomer's also knocks. */
export function packGreeting(replicator: Replicator, table: string): Promise<Bytes> {
  return pack(replicator, table, ({ plan }) => (plan.kind === 'door' ? [] : 'summary'));
}

function concerns({ plan, seal }: Channel, { from, summaries }: Received): boolean {
  return summaries.has(seal.address) || (from !== undefined && plan.isFor(from));
}

/** What the other phone lacks. For a thread that it did not mention, it gets the key first and the commits next time. */
export function packReply(replicator: Replicator, received: Received): Promise<Bytes> {
  return pack(replicator, received.table, (channel) => {
    if (!concerns(channel, received)) return 'nothing';
    return received.summaries.get(channel.seal.address) ?? (channel.plan.kind === 'letters' ? [] : 'summary');
  });
}

/** Whether the other phone, when it spoke, held all that this one has for it. */
export function isInStep(replicator: Replicator, received: Received): boolean {
  return [...replicator.channels.values()]
    .filter((channel) => channel.plan.table === received.table && concerns(channel, received))
    .every(
      ({ plan, seal, replica }) =>
        (plan.kind === 'thread' && plan.listenOnly) ||
        plan.kind === 'door' ||
        agree(replica.summary, received.summaries.get(seal.address) ?? []),
    );
}

function sectionsOf(parcel: Bytes): Map<string, Bytes> {
  if (parcel.length > LARGEST_PARCEL) throw new SyncError('That is larger than the 64 MB that Skein reads.');
  if (!MARK.every((byte, index) => parcel[index] === byte))
    throw new SyncError('That is not a Skein sync file or code.');
  if ((parcel[MARK.length] ?? 0) > VERSION)
    throw new SyncError('That comes from a newer Skein. Update the app, then try again.', { cause: FROM_NEWER });
  const sections = new Map<string, Bytes>();
  const view = new DataView(parcel.buffer, parcel.byteOffset, parcel.length);
  for (let start = MARK.length + 1; start < parcel.length; ) {
    const end =
      start + HEAD_BYTES <= parcel.length ? start + HEAD_BYTES + view.getUint32(start + ADDRESS_BYTES) : Infinity;
    if (end > parcel.length) throw new SyncError('That was cut short. Ask for it again.');
    sections.set(hex.encode(parcel.subarray(start, start + ADDRESS_BYTES)), parcel.subarray(start + HEAD_BYTES, end));
    start = end;
  }
  return sections;
}

async function opened({ seal }: Channel, box: Bytes, budget: Budget) {
  try {
    const [cover, ...texts] = (await unsqueeze(await seal.open(box, BOUND), budget)).split('\n');
    return { ...v.parse(coverSchema, cover), texts };
  } catch {
    return undefined;
  }
}

/** Takes in every section that this phone can open, including those whose keys arrive in the same parcel. */
export async function unpack(replicator: Replicator, parcel: Bytes, largestOpened = LARGEST_OPENED): Promise<Received> {
  const sections = sectionsOf(parcel);
  const summaries = new Map<string, Summary>();
  const budget = { left: largestOpened };
  let [table, from, gained, damaged]: [string | undefined, string | undefined, number, number] = [
    undefined,
    undefined,
    0,
    0,
  ];

  async function nextChannel(): Promise<Channel | undefined> {
    await replicator.catchUp();
    return [...replicator.channels.values()].find(({ seal }) => sections.has(seal.address));
  }
  for (let channel = await nextChannel(); channel; channel = await nextChannel()) {
    const { address } = channel.seal;
    const content = await opened(channel, sections.get(address) as Bytes, budget);
    sections.delete(address);
    if (budget.left < 0) throw new SyncError('That expands to more than Skein reads.');
    if (!content) damaged++;
    else {
      const taken = await replicator.take(channel, content.texts);
      if (channel.plan.kind === 'thread') gained += taken;
      [table, from] = [channel.plan.table, content.from ?? from];
      summaries.set(address, content.summary);
    }
  }
  if (damaged > 0) throw new SyncError('Part of that is damaged. The rest was kept; ask for it again.');
  if (!table) throw new SyncError('That is for a table that this phone has no key to. Use an invitation first.');
  return { table, from, summaries, gained };
}
