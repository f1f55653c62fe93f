import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isBackup, refuseLargeBackup } from './read.ts';

/** As a browser decodes: in the Unicode encoding that a byte-order mark names, or else in the one given. */
const decode = async (blob: Blob, encoding = 'utf-8'): Promise<string> =>
  legacyHookDecode(new Uint8Array(await blob.arrayBuffer()), encoding);

const OPENING_BYTES = 16_384;

/** A file's text. Its opening tells whether it is a backup, so that any refusal comes before the rest is read. */
export async function textOfFile(file: Blob, checkOther: (size: number, opening: string) => void): Promise<string> {
  const opening = await decode(file.slice(0, OPENING_BYTES));
  if (isBackup(opening)) refuseLargeBackup(file.size);
  else checkOther(file.size, opening);
  const text = await decode(file);
  // Windows still saves text as "ANSI". A damaged UTF-8 file has some letters that did decode, and is left as it is.
  const isAnsi = text.includes('\uFFFD') && !isBackup(opening) && !/[^\p{ASCII}\uFFFD]/u.test(text);
  return isAnsi ? decode(file, 'windows-1252') : text;
}
