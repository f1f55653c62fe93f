import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PLACE_FLAGS, placeOf, refuseEmpty } from './flags.ts';
import { type BlobStore, openBlobStore, type Place, SQLITE_FILE } from './relay/blob-store.ts';
import { DAY } from './relay/limits.ts';
import type { Held } from './relay/room.ts';
import { printable } from './terminal/printable.ts';

// The operator's commands. They work on the database, whether or not a relay is running on it.

export const USAGE_USAGE = 'skein usage [--data DIR | --database URL]';
export const PRUNE_USAGE =
  'skein prune [--data DIR | --database URL] [--idle DAYS] [--client CLIENT] [--thread ADDRESS] [--dry-run]';

const text = { type: 'string' } as const;
const PRUNE_FLAGS = { ...PLACE_FLAGS, idle: text, client: text, thread: text, 'dry-run': { type: 'boolean' } } as const;

const figure = (count: number) => count.toLocaleString('en');
const amount = ({ threads, bytes }: Held) =>
  `${figure(threads)} ${threads === 1 ? 'thread' : 'threads'}, ${figure(bytes)} bytes`;

function columns(rows: readonly string[][]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('  '));
  return lines.map((line) => line.trimEnd()).join('\n');
}

async function print(place: Place, describe: (blobStore: BlobStore) => Promise<string>): Promise<void> {
  // Opening a mistyped folder would make an empty relay there.
  if ('data' in place && !existsSync(join(place.data, SQLITE_FILE)))
    throw new Error(`There is no relay’s data in ${place.data}. Name its folder with --data.`);
  const blobStore = await openBlobStore(place);
  console.log(printable(await describe(blobStore).finally(() => blobStore.close())));
}

export async function usage(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: PLACE_FLAGS });
  refuseEmpty(values);
  await print(placeOf(values), async (blobStore) => {
    const { totals, clients, threads } = await blobStore.usage();
    const byClient = clients.map((held) => [held.client ?? 'unknown', figure(held.threads), figure(held.bytes)]);
    const byThread = threads.map(({ address, client, bytes, used }) => [
      address,
      client ?? 'unknown',
      figure(bytes),
      new Date(used).toISOString().slice(0, 10),
    ]);
    return [
      `The relay holds ${amount(totals)}.`,
      columns([['Client', 'Threads', 'Bytes'], ...byClient]),
      columns([['Thread', 'Client', 'Bytes', 'Used'], ...byThread]),
    ].join('\n\n');
  });
}

export async function prune(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: PRUNE_FLAGS });
  refuseEmpty(values);
  const { idle, client, thread: address, 'dry-run': isDry } = values;
  if (!idle && !client && !address) throw new Error('Say what to remove, with --idle, --client or --thread.');
  if (idle && !/^[1-9]\d{0,4}$/.test(idle)) throw new Error(`--idle takes a number of days from 1, not "${idle}".`);
  const choice = { usedBefore: idle ? Date.now() - Number(idle) * DAY : undefined, client, address };
  await print(placeOf(values), async (blobStore) => {
    const threads = await (isDry ? blobStore.threads(choice) : blobStore.prune(choice));
    const bytes = threads.reduce((sum, thread) => sum + thread.bytes, 0);
    return `${isDry ? 'Would remove' : 'Removed'} ${amount({ threads: threads.length, bytes })}.`;
  });
}
