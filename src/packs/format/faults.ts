import { closest, distance } from 'fastest-levenshtein';
import { nameKey } from '#engine/words.ts';

export type Path = readonly (string | number)[];

export interface Fault {
  readonly path: Path;
  readonly message: string;
  /** It is the key at the end of the path that is wrong, and not its value. */
  readonly isOfKey?: boolean;
}

/** A sentence that offers the nearest name, with its leading space, or nothing if none is near. */
export function suggestion(given: string, known: Iterable<string>): string {
  const byKey = new Map([...known].map((name) => [nameKey(name), name]));
  const key = nameKey(given.slice(0, 100));
  const best = byKey.size > 0 ? closest(key, [...byKey.keys()]) : undefined;
  const slips = Math.min(key.length - 1, Math.max(key.length > 3 ? 2 : 1, key.length / 4));
  const isNear = best !== undefined && distance(key, best) <= slips;
  return isNear ? ` Did you mean “${byKey.get(best)}”?` : '';
}

/** The entry of a map that a name means, whatever its case, accents or spacing. */
export function entryOf<Value>(
  map: Readonly<Record<string, Value>> | undefined,
  name: string,
): [string, Value] | undefined {
  const key = nameKey(name);
  return Object.entries(map ?? {}).find(([each]) => nameKey(each) === key);
}
