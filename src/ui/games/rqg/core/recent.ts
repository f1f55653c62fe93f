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

/** The ability, characteristic or weapon of each of a character's latest rolls, newest first. */
export function latestRolls(library: Library, character: string): string[] {
  const steps = library.character(character).entries.slice(-KEPT).reverse().map(stepOf);
  return steps.flatMap((step) => {
    const read = v.safeParse(rolled, step?.input);
    return read.success && step?.answer?.faces ? read.output : [];
  });
}

export function recentlyRolled(library: Library, character: string): string[] {
  return [...new Set(latestRolls(library, character))].slice(0, MOST_RECENT);
}
