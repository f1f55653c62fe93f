import crc32 from 'crc-32';

// A backup's line is `kind payload check`. docs/format.md describes each kind.

export const HEADER = 'skein-backup';
export const BACKUP_VERSION = 1;

const CHECK_DIGITS = 8;

const checkOf = (text: string): string => (crc32.str(text) >>> 0).toString(16).padStart(CHECK_DIGITS, '0');

export function lineOf(kind: string, payload: string): string {
  return `${kind} ${payload} ${checkOf(`${kind} ${payload}`)}`;
}

/** What a line holds, unless it fails its check. */
export function readLine(line: string): { kind: string; payload: string } | undefined {
  const content = line.slice(0, -CHECK_DIGITS - 1);
  if (line !== `${content} ${checkOf(content)}`) return undefined;
  const gap = content.indexOf(' ');
  return { kind: content.slice(0, gap), payload: content.slice(gap + 1) };
}

/** The last line vouches for all those before it, so that a missing one is noticed too. */
export function endOf(lines: readonly string[]): string {
  return lineOf('end', `${lines.length} ${checkOf(lines.map((line) => line.slice(-CHECK_DIGITS)).join(''))}`);
}
