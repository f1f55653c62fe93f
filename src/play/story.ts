import type { Step } from '#engine/step.ts';
import type { Commit } from '#log/commit.ts';
import type { Struck } from '#log/standing.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { stepClaim } from './drafts.ts';
import type { Library } from './library.ts';
import { stepOf } from './step.ts';

/** One commit in plain words. */
export interface Passage {
  readonly commit: Commit;
  readonly step?: Step;
  readonly sentences: readonly string[];
  readonly struck?: Struck;
}

export function sentencesOf(library: Library, { commit, events }: Entry): string[] {
  const model = library.modelOf(commit.thread);
  return events.map((event) => model.tell(event)).filter(Boolean);
}

/** The commit that a step left in another thread, if it touched that one. */
export function echoOf(library: Library, other: Thread<unknown>, entry: Entry): Entry | undefined {
  const { thread, run = '' } = entry.commit;
  const echoes = other.id === thread ? undefined : other.runs.get(run);
  if (!echoes) return undefined;
  const { runs } = library.thread(thread);
  let index = 0;
  // Rival steps share a place in the run, so it is counted along the chain of steps.
  for (let { after } = entry.commit; after; index++) {
    after = runs.get(run)?.find(({ commit }) => commit.id === after)?.commit.after;
  }
  return echoes.find(({ commit }) => commit.claims?.includes(stepClaim(run, index)));
}

/** What a step did to the table and to other characters, as far as this phone holds their threads. */
function echoesOf(library: Library, entry: Entry): string[] {
  return library.threads.flatMap((other) => {
    const echo = echoOf(library, other, entry);
    const name = library.characters.has(other.id) ? `${other.state.name}: ` : '';
    return echo ? sentencesOf(library, echo).map((sentence) => name + sentence) : [];
  });
}

/** Tells some commits of one run, or one commit that belongs to none. */
export function passagesOf(library: Library, entries: readonly Entry[]): Passage[] {
  return entries.map((entry) => {
    const { commit } = entry;
    const step = stepOf(entry);
    const sentences = [...sentencesOf(library, entry), ...(step ? echoesOf(library, entry) : [])];
    return { commit, step, sentences, struck: library.thread(commit.thread).struck(entry) };
  });
}

export function describeOverrides({ overruled, answer }: Step, gamemaster = 'gamemaster'): string[] {
  const { chance, total, outcome, refusal } = answer?.override ?? {};
  return [
    overruled !== undefined && `The ${gamemaster} allowed this, although: ${overruled}`,
    refusal === true && `The ${gamemaster} allowed this, although the rules do not.`,
    chance !== undefined && `The ${gamemaster} set the chance to ${chance}.`,
    total !== undefined && `The ${gamemaster} set the total to ${total}.`,
    outcome !== undefined && `The ${gamemaster} set the result.`,
  ].filter((line) => line !== false);
}
