import * as v from 'valibot';
import { PlayError } from '#engine/errors.ts';
import { counted } from '#engine/words.ts';
import { FROM_NEWER, type Stored, storedFrom } from '#log/commit.ts';
import { type Key, keySchema } from '#log/keys.ts';
import { type OnProgress, PAGE, yieldToBrowser } from '#log/pace.ts';
import { BACKUP_VERSION, endOf, HEADER, readLine } from './lines.ts';

/** What is whole in a backup. */
export interface Contents {
  readonly commits: readonly Stored[];
  readonly keys: readonly Key[];
  /** What is wrong with the file, if anything is. */
  readonly fault?: string;
  /** Which file this is, of a backup that was too large for one. */
  readonly part?: { readonly number: number; readonly of: number };
  /** Records that were damaged before the backup was made. */
  readonly unreadable: number;
}

/** About the longest text that a browser can hold. Ten years of weekly play, at a hundred rolls a session, come to 50 MB. */
const BACKUP_MEGABYTES = 500;
/** Past this, the file is no damaged backup but something else. */
const MOST_DAMAGED_LINES = 100_000;

export const UPDATE_FIRST = 'That backup was made by a newer Skein. Update the app, then try again.';

export function refuseLargeBackup(size: number): void {
  if (size > BACKUP_MEGABYTES * 1e6)
    throw new PlayError(`That is too large: Skein reads backups of up to ${BACKUP_MEGABYTES} MB.`);
}

const SIGN = new RegExp(String.raw`^[ \t\uFEFF]{0,9}(${HEADER}|(key|commit) \{"(thread|v)":)`, 'm');

/** Any of the first lines will do, since the very first may be the damaged one. */
export const isBackup = (text: string): boolean => SIGN.test(text.trimStart().slice(0, 4000));

export function refuseOtherFile(opening: string): never {
  const text = opening.trimStart();
  if (text === '') throw new PlayError('That is empty.');
  if (text.startsWith('Skein sync file'))
    throw new PlayError('That is a sync file. Open it on the page of its shared table.');
  const isCharacter = /"characteristics"|\bPOW\b/i.test(text);
  throw new PlayError(
    isCharacter
      ? 'That is a character from another tool, not a backup. Use “Import a character” on the first screen.'
      : 'That is not a Skein backup.',
  );
}

const keyText = v.pipe(v.string(), v.parseJson(), keySchema);
const quotedText = v.pipe(v.string(), v.parseJson(), v.string());

function faultOf(lines: readonly string[], damaged: readonly number[]): string | undefined {
  const last = lines.at(-1) ?? '';
  const hasEnd = lines.some((line) => line.startsWith('end ') && readLine(line));
  if (!hasEnd && damaged.length <= 1 && (damaged.length === 0 || !readLine(last)))
    return damaged.length === 0 || (last.startsWith('commit {') && !/end \d+ \w+ \w+$/.test(last))
      ? 'That backup is cut short: the later part of it is missing.'
      : 'That backup is cut short, or damaged at its very end.';
  if (damaged.length > 0)
    return `That backup is damaged${hasEnd ? '' : ' and cut short'}: ${counted(damaged.length, 'line')} cannot be read, starting at line ${damaged[0]}.`;
  return last === endOf(lines.slice(0, -1))
    ? undefined
    : 'That backup is damaged: lines have been lost, added or moved.';
}

/** Reads every line that passes its check. Blank lines, and white space around a line, mean nothing. */
export async function readBackup(text: string, onProgress?: OnProgress): Promise<Contents> {
  refuseLargeBackup(text.length);
  if (!isBackup(text)) refuseOtherFile(text);
  const header = readLine(/^.*/.exec(text.trimStart())?.[0].trim() ?? '');
  if (header?.kind === HEADER && Number(header.payload) > BACKUP_VERSION)
    throw new PlayError(UPDATE_FIRST, { cause: FROM_NEWER });

  const [commits, keys]: [Stored[], Key[]] = [[], []];
  let unreadable = 0;
  let part: Contents['part'];
  function take({ kind, payload }: { kind: string; payload: string }): boolean {
    if (kind === 'key') {
      const key = v.safeParse(keyText, payload);
      if (key.success) keys.push(key.output);
      return key.success;
    }
    if (kind === 'commit' || kind === 'quoted') {
      const stored = storedFrom(kind === 'commit' ? payload : v.parse(v.fallback(quotedText, ''), payload));
      if (stored) commits.push(stored);
      return stored !== undefined;
    }
    if (kind === 'unreadable') unreadable++;
    const [, number, of] = (kind === 'part' && /^(\d+) (\d+)$/.exec(payload)) || [];
    if (number) part = { number: Number(number), of: Number(of) };
    return true;
  }

  const [lines, damaged]: [string[], number[]] = [[], []];
  let number = 1;
  for (const { 0: raw, index } of text.matchAll(/[^\r\n]+|\r\n?|\n/g)) {
    const line = raw.trim();
    if (/^[\r\n]/.test(raw)) number++;
    if (line === '') continue;
    lines.push(line);
    const read = readLine(line);
    if (!read || !take(read)) damaged.push(number);
    if (damaged.length > MOST_DAMAGED_LINES) break;
    if (lines.length % PAGE > 0) continue;
    onProgress?.(index / text.length);
    await yieldToBrowser();
  }
  onProgress?.(undefined);
  return { commits, keys, unreadable, part, fault: faultOf(lines, damaged) };
}
