import type { Step } from '#engine/step.ts';
import { FAVOURABLE } from '#engine/tone.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { causesOf, holds, isSuperseded } from './passings.ts';

/** A commit in a few values: enough to find it, name it and chart it, without its step. */
export type Line = readonly [
  id: string,
  day: number,
  session: number,
  /** Its run's title, or else what sort of commit it is. */
  title: string | { readonly sort: 'echo' | 'passing' | 'branch' | 'beginning' },
  /** A replay pauses after each run that stands, and wherever one gave way to another. */
  isStop: boolean,
  /** Left out of a roll that was an opponent's, struck or written beforehand, that the gamemaster decided, or that could go only one way. */
  roll?: readonly [odds: number, isWon: boolean, isReal: boolean],
];

export function stands(thread: Thread<unknown>, entry: Entry): boolean {
  return !entry.commit.retracts && !thread.struck(entry) && !isSuperseded(thread, entry);
}

// A long history has too many steps to validate, so the few values that are taken from one are checked here.
const stepIn = ({ commit }: Entry): Step => Object(commit.step);

/** What sort of commit one that belongs to no run is. */
export function sortOf(entry: Entry): 'passing' | 'branch' | 'beginning' {
  if (causesOf(entry.commit).length > 0) return 'passing';
  return holds(entry, 'character.branched') ? 'branch' : 'beginning';
}

function titleIn(thread: Thread<unknown>, entry: Entry): Line[3] {
  const { run } = entry.commit;
  const { title } = stepIn(thread.runs.get(run ?? '')?.[0] ?? entry);
  return typeof title === 'string' ? title : { sort: run ? 'echo' : sortOf(entry) };
}

function rollIn(thread: Thread<unknown>, entry: Entry): [] | [Line[5]] {
  const { answer, shown } = stepIn(entry);
  if (!answer || typeof shown?.odds !== 'number' || !shown.tone || shown.odds % 1 === 0) return [];
  const isFixed = answer.real === false || answer.override?.outcome !== undefined;
  if (thread.struck(entry) || shown.isOpponents || isFixed) return [];
  return [[shown.odds, FAVOURABLE.includes(shown.tone), answer.real === true]];
}

/** The lines of some commits that lie together, and that hold whole runs. */
export function outlineOf(thread: Thread<unknown>, entries: readonly Entry[]): Line[] {
  let runAfter: string | undefined;
  return entries
    .toReversed()
    .map((entry): Line => {
      const { id, run, when } = entry.commit;
      const isStop = stands(thread, entry) && (!run || run !== runAfter);
      if (stands(thread, entry)) runAfter = run;
      return [id, when.day, when.session, titleIn(thread, entry), isStop, ...rollIn(thread, entry)];
    })
    .reverse();
}
