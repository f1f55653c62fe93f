import { parse, stringify } from 'devalue';
import { byOrder, type Commit, type Place } from './commit.ts';

/** The fold of a thread up to one of its commits, from which replay can go on without reading what came before. */
export interface Base<State> {
  readonly state: State;
  readonly last: Place;
  /** How many commits it stands for, unreadable ones included. */
  readonly count: number;
  /** The order time of the thread's first commit. */
  readonly began: number;
  readonly damaged: number;
  readonly needsUpdate: boolean;
  /** Sorted hashes of all that a later commit could run into. A chance hit costs a full replay, never a wrong state. */
  readonly marks: Uint32Array;
}

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function idsNamedBy({ after, retracts = [] }: Commit): readonly string[] {
  return after === undefined ? retracts : [after, ...retracts];
}

/** The marks of some commits: their claims, and any commit that they name outside themselves. */
export function marksOf(commits: readonly Commit[], earlier: Iterable<number> = []): Uint32Array {
  const own = new Set(commits.map(({ id }) => id));
  const keys = commits.flatMap((commit) => [
    ...(commit.claims ?? []),
    ...idsNamedBy(commit).filter((id) => !own.has(id)),
  ]);
  return Uint32Array.from([...earlier, ...keys.map(hashOf)]).sort();
}

/** Whether a commit can be judged without those behind the base, given which commits are known after it. */
export function follows({ last, marks }: Base<unknown>, commit: Commit, isKnown: (id: string) => boolean): boolean {
  const isMarked = (key: string): boolean => marks.includes(hashOf(key));
  return (
    byOrder(last, commit) < 0 &&
    idsNamedBy(commit).every(isKnown) &&
    ![commit.id, ...(commit.claims ?? [])].some(isMarked)
  );
}

/** A base as the store keeps it. It is disposable. */
export interface Folded extends Place {
  readonly thread: string;
  readonly count: number;
  readonly text: string;
  readonly check: number;
}

/** The check covers the build, since another version of the app may fold the same commits into another shape. */
export function packBase(thread: string, base: Base<unknown>, build: string): Folded {
  const text = stringify(base);
  return { thread, ...base.last, count: base.count, text, check: hashOf(`${build} ${thread} ${base.last.id} ${text}`) };
}

/** Gives nothing for a row that is damaged, or that another build wrote. */
export function unpackBase<State>({ thread, id, text, check }: Folded, build: string): Base<State> | undefined {
  return check === hashOf(`${build} ${thread} ${id} ${text}`) ? parse(text) : undefined;
}
