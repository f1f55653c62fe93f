import { byOrder, type Commit, countBefore, type Heads, type Place, shortName } from './commit.ts';
import type { Summary } from './summary.ts';
import type { Moment } from './types.ts';

export function headsAfter(heads: Heads, commits: readonly Commit[]): Heads {
  const after = { ...heads };
  const highest = new Map<string, number>();
  for (const { writer, counter } of commits) highest.set(writer, Math.max(counter, highest.get(writer) ?? 0));
  for (const [writer, counter] of highest) after[shortName(writer)] = Math.max(counter, after[shortName(writer)] ?? 0);
  return after;
}

/** A point in a thread at which nothing later depends on anything earlier, and what is known of all before it. */
export interface Cut {
  readonly last: Place;
  /** The game time of the last commit before it. */
  readonly when: Moment;
  /** How many commits come before it, unreadable ones included. */
  readonly count: number;
  /** How many of them can be read. */
  readonly moments: number;
  /** The order time of the thread's first commit. */
  readonly began: number;
  readonly damaged: number;
  readonly heads: Heads;
  readonly summary: Summary;
}

/** The fold of a thread up to a cut, from which replay can go on without reading what came before. */
export interface Snapshot<State> extends Cut {
  readonly state: State;
  /** Hashes of all that a later commit could run into. A chance hit costs a longer replay, never a wrong state. */
  readonly keyHashes: Uint32Array;
}

/** FNV-1a. */
export function hashOf(text: string, earlier = 0x811c9dc5): number {
  let hash = earlier;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function idsNamedBy({ after, retracts = [], drops = [] }: Commit): readonly string[] {
  return [...(after === undefined ? [] : [after]), ...retracts, ...drops.map(([id]) => id)];
}

/** The hashes of what some commits hold or name: their claims, and any commit that they name outside themselves. */
export function keyHashesOf(commits: readonly Commit[]): number[] {
  const own = new Set(commits.map(({ id }) => id));
  return commits
    .flatMap((commit) => [...(commit.claims ?? []), ...idsNamedBy(commit).filter((id) => !own.has(id))])
    .map((key) => hashOf(key));
}

export function joinHashes(earlier: ArrayLike<number>, later: readonly number[]): Uint32Array {
  const joined = new Uint32Array(earlier.length + later.length);
  joined.set(earlier);
  joined.set(later, earlier.length);
  return joined;
}

const sorted = new WeakMap<Uint32Array, Uint32Array>();

/** Whether a commit can be judged without those behind the snapshot, given which commits are known after it. */
export function follows(
  { last, keyHashes, heads }: Snapshot<unknown>,
  commit: Commit,
  isKnown: (id: string) => boolean,
): boolean {
  const hashes = sorted.get(keyHashes) ?? keyHashes.toSorted();
  sorted.set(keyHashes, hashes);
  const has = (hash: number): boolean => hashes[countBefore(hashes, (other) => other < hash)] === hash;
  const isBehind = (key: string): boolean => has(hashOf(key));
  const { seen, writer } = commit;
  const sawItAll =
    !seen ||
    Object.entries(heads).every(([name, counter]) => name === shortName(writer) || counter <= (seen[name] ?? 0));
  return (
    byOrder(last, commit) < 0 &&
    sawItAll &&
    idsNamedBy(commit).every(isKnown) &&
    ![commit.id, ...(commit.claims ?? [])].some(isBehind)
  );
}
