import { asSentence, capitalised } from '#engine/words.ts';
import { hasLevels } from '../format/check-flow.ts';
import { branchesOf, END, inOrder, PLACEHOLDER, rangeAt, readRange, trackIn } from '../format/parts.ts';
import type { Branch, Pack, WrittenState } from '../format/schema.ts';
import type { Host } from './host.ts';
import type { Throw } from './rolling.ts';
import { describeDeed } from './steps.ts';
import { rangeLabel } from './tables.ts';
import { isGamemasters } from './tracks.ts';

// The ways that a state's roll can come out.

/** A level with no result of its own takes the next that is nearer the middle. */
const STANDS_FOR: Readonly<Record<string, readonly string[]>> = {
  critical: ['special', 'success'],
  special: ['success'],
  fumble: ['failure'],
};

export function branchFor(state: WrittenState, outcome: string): (Branch & { readonly key: string }) | undefined {
  const keys = [outcome, ...(STANDS_FOR[outcome] ?? [])];
  return keys.flatMap((wanted) => branchesOf(state).filter(({ key }) => key === wanted))[0];
}

export function judgeOf(state: WrittenState, host: Host, plainly: Throw['judge']): Throw['judge'] {
  const grading = hasLevels(state, host) ? host.grading : undefined;
  if (grading) return { outcomes: grading.outcomes, of: (total, chance) => grading.grade([total], chance) };
  const ranges = inOrder(branchesOf(state));
  if (plainly || ranges.length === 0) return plainly;
  const outcomes = ranges.map(({ key, tone = 'neutral', text, next }) => {
    const isNamed = !text && typeof next === 'string' && next !== END;
    return { id: key, label: isNamed ? `${capitalised(next)} (${rangeLabel(key)})` : rangeLabel(key), tone };
  });
  return { outcomes, of: (total) => rangeAt(ranges, total)?.key ?? '' };
}

/** What each result is sure to change, and the words of a range, which says nothing by itself. */
export function stakesOf(pack: Pack, state: WrittenState): string[] {
  const isOpen = (name: string): boolean => {
    const track = trackIn(pack, name);
    return !track || !isGamemasters(track);
  };
  const [all, ranges] = [branchesOf(state), inOrder(branchesOf(state))];
  return (ranges.length > 0 ? ranges : all).flatMap(({ key, text, do: deeds = [] }) => {
    const changes = deeds.filter((deed) => deed.change && isOpen(deed.change) && deed.if === undefined);
    const words = [
      readRange(key) && text?.replace(PLACEHOLDER, '…'),
      capitalised(changes.map(describeDeed).join(', ')),
    ];
    const told = words.flatMap((each) => (each ? asSentence(each) : []));
    return told.length > 0 ? `${capitalised(rangeLabel(key))}: ${told.join(' ')}` : [];
  });
}
