import type { Commit } from '#log/commit.ts';
import type { Struck } from '#log/standing.ts';
import type { Entry } from '#log/thread.ts';
import { stepClaim } from './drafts.ts';
import type { Library } from './library.ts';
import { type Step, stepOf } from './step.ts';

/** One commit in plain words. */
export interface Passage {
  readonly commit: Commit;
  readonly step?: Step;
  readonly sentences: readonly string[];
  readonly struck?: Struck;
}

function sentencesOf(library: Library, { commit, events }: Entry): string[] {
  const model = library.modelOf(commit.thread);
  return events.map((event) => model.tell(event)).filter(Boolean);
}

/** What a step did to the table and to other characters, as far as this phone holds their threads. */
function echoesOf(library: Library, { thread, run = '' }: Commit, index: number): string[] {
  return library.threads
    .filter(({ id }) => id !== thread)
    .flatMap((other) => {
      const echo = other.runs.get(run)?.find(({ commit }) => commit.claims?.includes(stepClaim(run, index)));
      const name = library.characters.has(other.id) ? `${other.state.name}: ` : '';
      return echo ? sentencesOf(library, echo).map((sentence) => name + sentence) : [];
    });
}

/** Tells some commits of one run, or one commit that belongs to none. */
export function passagesOf(library: Library, entries: readonly Entry[]): Passage[] {
  return entries.map((entry, index) => {
    const { commit } = entry;
    const step = stepOf(entry);
    const sentences = [...sentencesOf(library, entry), ...(step ? echoesOf(library, commit, index) : [])];
    return { commit, step, sentences, struck: library.thread(commit.thread).struck(entry) };
  });
}

/** A thread's latest runs and loose commits, newest first. Retractions show only as what they struck. */
export function latestEpisodes(library: Library, id: string, count: number): (readonly Entry[])[] {
  const { entries, runs } = library.thread(id);
  const episodes: (readonly Entry[])[] = [];
  for (let index = entries.length - 1; index >= 0 && episodes.length < count; index--) {
    const entry = entries[index] as Entry;
    const episode = runs.get(entry.commit.run ?? '') ?? [entry];
    if (!entry.commit.retracts && episode.at(-1) === entry) episodes.push([...episode]);
  }
  return episodes;
}
