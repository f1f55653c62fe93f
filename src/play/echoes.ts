import { hadSeen } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';
import { stepOf } from './step.ts';

// A step that touches several threads leaves a commit in each. The owner's holds the step, and the others are its echoes.

/** Another thread cannot see which step came before, so there the step itself is claimed against rivals. */
export function stepClaim(run: string, index: number): string {
  return `${run}/${index}`;
}

/** Rival steps share a place in their run, so it is counted along the chain of steps. */
function indexOf(owner: Thread<unknown>, { commit }: Entry): number {
  let index = 0;
  for (let { after } = commit; after; index++) after = owner.entry(after)?.commit.after;
  return index;
}

/** The commit that a step left in another thread, if it touched that one. A step's commits share one wall time. */
export function echoOf(threads: OpenThreads, other: Thread<unknown>, entry: Entry): Entry | undefined {
  const { thread, run = '', wall } = entry.commit;
  const inRun = other.id === thread ? undefined : other.runs.get(run);
  if (!inRun) return undefined;
  const owner = threads.thread(thread);
  const claim = stepClaim(run, indexOf(owner, entry));
  const echoes = inRun.filter(({ commit }) => commit.wall === wall && commit.claims?.includes(claim));
  return echoes.find((echo) => !other.struck(echo) === !owner.struck(entry)) ?? echoes[0];
}

export function echoesOf(threads: OpenThreads, entry: Entry): Entry[] {
  return threads.threads.flatMap((other) => echoOf(threads, other, entry) ?? []);
}

/** The owner's commit of the step that a commit is part of, if this phone holds it. */
export function sourceOf(threads: OpenThreads, entry: Entry): Entry | undefined {
  if (stepOf(entry)) return entry;
  const { thread, run = '' } = entry.commit;
  return threads.threads
    .flatMap(({ runs }) => runs.get(run) ?? [])
    .find((each) => stepOf(each) && echoOf(threads, threads.thread(thread), each) === entry);
}

/** What still stands elsewhere of steps that were struck: by a rival, or on a phone that lacked the other thread. */
export function strayEchoes(threads: OpenThreads): Entry[] {
  const struck = threads.threads.flatMap(({ struckEntries }) => struckEntries).filter(stepOf);
  return struck
    .flatMap((entry) => echoesOf(threads, entry))
    .filter(
      (echo) => !threads.thread(echo.commit.thread).struck(echo) && struck.includes(sourceOf(threads, echo) as Entry),
    );
}

/** Steps that stand again because their rival was undone apart, but whose echoes had been taken back by then. */
export function halfRevived(threads: OpenThreads): Entry[] {
  return threads.threads.flatMap((owner) =>
    owner.struckEntries.flatMap(({ commit: rival }) =>
      (rival.after ? (owner.runs.get(rival.run ?? '') ?? []) : []).filter(
        (step) =>
          step.commit.after === rival.after &&
          !owner.struck(step) &&
          !hadSeen(step.commit, rival) &&
          echoesOf(threads, step).some((echo) => threads.thread(echo.commit.thread).struck(echo) === 'undone'),
      ),
    ),
  );
}
