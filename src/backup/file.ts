import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { isBackup, refuseLargeBackup } from './read.ts';

/** As a browser decodes: UTF-8, or the UTF-16 that a byte-order mark names. */
const decode = async (blob: Blob): Promise<string> => legacyHookDecode(new Uint8Array(await blob.arrayBuffer()));

const OPENING_BYTES = 16_384;

/** A file's text. Its opening tells whether it is a backup, so that any refusal comes before the rest is read. */
export async function textOfFile(file: Blob, checkOther: (size: number, opening: string) => void): Promise<string> {
  const opening = await decode(file.slice(0, OPENING_BYTES));
  if (isBackup(opening)) refuseLargeBackup(file.size);
  else checkOther(file.size, opening);
  return decode(file);
}
