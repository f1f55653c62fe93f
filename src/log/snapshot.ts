import { parse, stringify } from 'devalue';
import { byOrder, type Commit, type Place, shortName } from './commit.ts';

/** The highest counter of each writer, by its short name. */
export type Heads = Readonly<Record<string, number>>;

export function headsAfter(heads: Heads, commits: readonly Commit[]): Heads {
  const after = { ...heads };
  for (const { writer, counter } of commits)
    after[shortName(writer)] = Math.max(counter, after[shortName(writer)] ?? 0);
  return after;
}

/** The fold of a thread up to one of its commits, from which replay can go on without reading what came before. */
export interface Snapshot<State> {
  readonly state: State;
  readonly last: Place;
  /** How many commits it stands for, unreadable ones included. */
  readonly count: number;
  /** The order time of the thread's first commit. */
  readonly began: number;
  readonly damaged: number;

  readonly heads: Heads;
  /** Sorted hashes of all that a later commit could run into. A chance hit costs a full replay, never a wrong state. */
  readonly keyHashes: Uint32Array;
}

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function idsNamedBy({ after, retracts = [], drops = [] }: Commit): readonly string[] {
  return [...(after === undefined ? [] : [after]), ...retracts, ...drops.map(([id]) => id)];
}

/** The hashes of what some commits hold or name: their claims, and any commit that they name outside themselves. */
export function keyHashesOf(commits: readonly Commit[], earlier: Iterable<number> = []): Uint32Array {
  const own = new Set(commits.map(({ id }) => id));
  const keys = commits.flatMap((commit) => [
    ...(commit.claims ?? []),
    ...idsNamedBy(commit).filter((id) => !own.has(id)),
  ]);
  return Uint32Array.from([...earlier, ...keys.map(hashOf)]).sort();
}

/** Whether a commit can be judged without those behind the snapshot, given which commits are known after it. */
export function follows(
  { last, keyHashes, heads }: Snapshot<unknown>,
  commit: Commit,
  isKnown: (id: string) => boolean,
): boolean {
  const isBehind = (key: string): boolean => keyHashes.includes(hashOf(key));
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

/** A snapshot as the store keeps it. It is disposable. */
export interface PackedSnapshot extends Place {
  readonly thread: string;
  readonly count: number;
  readonly text: string;
  readonly check: number;
}

/** The check covers the build, since another version of the app may fold the same commits into another shape. */
export function packSnapshot(thread: string, snapshot: Snapshot<unknown>, build: string): PackedSnapshot {
  const text = stringify(snapshot);
  return {
    thread,
    ...snapshot.last,
    count: snapshot.count,
    text,
    check: hashOf(`${build} ${thread} ${snapshot.last.id} ${text}`),
  };
}

/** Gives nothing for a row that is damaged, or that another build wrote. */
export function unpackSnapshot<State>(
  { thread, id, text, check }: PackedSnapshot,
  build: string,
): Snapshot<State> | undefined {
  return check === hashOf(`${build} ${thread} ${id} ${text}`) ? parse(text) : undefined;
}
