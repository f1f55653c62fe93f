import * as v from 'valibot';
import type { Library } from '#play/library.ts';
import { KEPT } from '#play/loader.ts';
import { stepOf } from '#play/step.ts';

const MOST_RECENT = 6;

const rolled = v.union([
  v.pipe(
    v.object({ ability: v.string() }),
    v.transform(({ ability }) => ability),
  ),
  v.pipe(
    v.object({ characteristic: v.string() }),
    v.transform(({ characteristic }) => characteristic),
  ),
  v.pipe(
    v.object({ weapon: v.string() }),
    v.transform(({ weapon }) => weapon),
  ),
]);

/** The abilities, characteristics and weapons that a character last rolled, newest first. */
export function recentlyRolled(library: Library, character: string): string[] {
  const steps = library.character(character).entries.slice(-KEPT).reverse().map(stepOf);
  const names = steps.flatMap((step) => {
    const read = v.safeParse(rolled, step?.input);
    return read.success && step?.answer?.faces ? read.output : [];
  });
  return [...new Set(names)].slice(0, MOST_RECENT);
}
