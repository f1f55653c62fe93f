import { PlayError } from '#engine/errors.ts';
import type { Adventurer } from './common/adventurer.ts';
import { readFoundry } from './foundry/actor.ts';
import { documentsIn } from './foundry/documents.ts';
import { readStatBlocks } from './stat-block/read.ts';

/** A real Foundry export is about 1 MB. */
const IMPORT_MEGABYTES = 20;

export function refuseLargeImport(size: number): void {
  if (size > IMPORT_MEGABYTES * 1e6)
    throw new PlayError(`That is too large: Skein imports characters of up to ${IMPORT_MEGABYTES} MB.`);
}

const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'That is empty.'],
  [/^Skein sync file/, 'That is a sync file. Open it on the page of its shared table.'],
  [/^%PDF/, 'That is a PDF. Copy the stat block out of it, and paste that.'],
  [
    /^(PK\p{Cc}|\{\\rtf)/u,
    'That is an archive or a word processor’s file. Copy the stat block out of it, and paste that.',
  ],
  [/\0/, 'That is not a text file. Skein imports a Foundry actor (.json) or a stat block as plain text.'],
  [/\uFFFD/, 'Some letters in that are not UTF-8, so names would be garbled. Save it as UTF-8, or paste the text.'],
];

/** The characters in a file or a paste. Anything else is refused whole, with the reason. */
export function readCharacters(given: string): Adventurer[] {
  refuseLargeImport(given.length);
  const text = given.trim().replace(/^```\w*\s+|```$/g, '');
  const refusal = OTHER_KINDS.find(([sign]) => sign.test(text))?.[1];
  if (refusal) throw new PlayError(refusal);
  // A forum post can start with a bracket too, as in `[b]`.
  return /^(\{|\[\s*([{[\]"\d]|$))/.test(text) ? readFoundry(documentsIn(text)) : readStatBlocks(given);
}
