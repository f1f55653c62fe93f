import { type Stored, storedFrom } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { paced } from '#log/pace.ts';
import type { Store } from '#log/store.ts';
import { BACKUP_VERSION, endOf, HEADER, lineOf } from './lines.ts';

export interface Backup {
  /** The text of each file. There are several only if one would be too large to restore. */
  readonly parts: readonly string[];
  readonly threads: readonly string[];
  /** How many of the store's records were already damaged. They are in the file, but no restore takes them. */
  readonly unreadable: number;
}

const WARNING = 'Keep this file private: it holds secrets and keys. To restore it, choose Backups in Skein.';

/** A backup of less than everything may be handed to someone else, so it holds no identity, and no secret that syncs. */
const isHarmless = ({ kind, generation }: Key): boolean =>
  kind === 'gamemaster' || kind === 'deed' || (kind === 'secret' && generation === 0);

function commitLine({ text }: Stored): string {
  if (!storedFrom(text)) return lineOf('unreadable', JSON.stringify(String(text)));
  // Skein writes no such text, but a commit is passed on exactly as it came.
  return /[\r\n\p{Cs}]/u.test(text) ? lineOf('quoted', JSON.stringify(text)) : lineOf('commit', text);
}

/** Well under what a restore reads, even once an editor has saved it as UTF-16. */
const PART_BYTES = 120e6;

function inParts(lines: readonly string[], mostBytes: number): string[][] {
  const [encoder, parts] = [new TextEncoder(), [[]] as string[][]];
  let bytes = 0;
  for (const line of lines) {
    const size = encoder.encode(line).length + 1;
    if (bytes > 0 && bytes + size > mostBytes) {
      parts.push([]);
      bytes = 0;
    }
    parts.at(-1)?.push(line);
    bytes += size;
  }
  return parts;
}

function fileOf(body: readonly string[], index: number, { length }: readonly unknown[]): string {
  const part = length > 1 ? [lineOf('part', `${index + 1} ${length}`)] : [];
  const lines = [lineOf(HEADER, String(BACKUP_VERSION)), lineOf('note', WARNING), ...part, ...body];
  return `${lines.join('\n')}\n${endOf(lines)}\n`;
}

/**
 * Backs up some threads, or all. It reads only the store, so it works when nothing can be replayed. Keys come first
 * and commits in order of time, so that whatever survives a cut is a usable past.
 */
export async function backUp(store: Store, only?: readonly string[], partBytes = PART_BYTES): Promise<Backup> {
  const commits = only
    ? (await Promise.all(only.toSorted().map((thread) => store.read(thread)))).flat()
    : await store.readAll();
  const keys = (await store.readKeys()).filter((key) => !only || (only.includes(key.thread) && isHarmless(key)));
  const lines = [
    ...keys.map(({ thread, kind, generation, value }) =>
      lineOf('key', JSON.stringify({ thread, kind, generation, value })),
    ),
    ...(await paced(
      commits.toSorted((a, b) => a.order - b.order),
      commitLine,
    )),
  ];
  return {
    parts: inParts(lines, partBytes).map(fileOf),
    threads: [...new Set(commits.map(({ thread }) => thread))],
    unreadable: lines.filter((line) => line.startsWith('unreadable')).length,
  };
}
