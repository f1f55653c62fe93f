import { base64 } from '@scure/base';
import { SyncError } from './errors.ts';
import { packEverything, type Received, unpack } from './parcel.ts';
import type { Replicator } from './replicator.ts';

// A parcel as text, because Android's share sheet takes a .txt file and few others.

const OPENING = 'Skein sync file. It is sealed: open it in Skein, on the page of its table.';
const CLOSING = 'End of file.';

export const LARGEST_FILE = 100_000_000;

export async function packFile(replicator: Replicator, table: string): Promise<string> {
  return `${OPENING}\n${base64.encode(await packEverything(replicator, table))}\n${CLOSING}\n`;
}

function parcelIn(text: string): Uint8Array {
  const trimmed = text.trim();
  if (!trimmed.startsWith(OPENING))
    throw new SyncError('That is not a Skein sync file. A backup is restored from the first screen.');
  if (!trimmed.endsWith(CLOSING)) throw new SyncError('That file was cut short. Ask for it again.');
  try {
    return base64.decode(trimmed.slice(OPENING.length, -CLOSING.length).replace(/\s/g, ''));
  } catch {
    throw new SyncError('That file is damaged. Ask for it again.');
  }
}

export async function unpackFile(replicator: Replicator, text: string): Promise<Received> {
  return unpack(replicator, new Uint8Array(parcelIn(text)));
}
