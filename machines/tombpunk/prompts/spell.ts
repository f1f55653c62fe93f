import { companionsOf } from '#engine/companions.ts';
import type { Reply } from '#engine/prompt.ts';
import { toOther } from '#engine/world.ts';
import type { TombpunkContext, TombpunkHappening } from '#games/tombpunk/define.ts';
import type { Affliction } from '#games/tombpunk/events.ts';
import type { RowNumber } from '#games/tombpunk/rows.ts';
import type { Score } from '#games/tombpunk/scores.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';

/** A character at the table, or someone with no sheet and so no thread. */
export interface Someone {
  readonly name: string;
  readonly thread?: string;
}

/** What a casting remembers once it has gone awry. */
export interface Spell {
  readonly row: RowNumber;
  /** Whom the row falls on, if not the caster. */
  readonly victim?: Someone;
  readonly allies: readonly Someone[];
  /** The first of a row's two rolls. */
  readonly first: number;
}

export type Casting = TombpunkContext<object, Spell>;

/** The sheet that the row falls on, if this phone has one. Until a target is named, that is the caster's. */
export function victimsSheet({ owner, sheet, others, memo: { victim } }: Casting): TombpunkSheet | undefined {
  return !victim || victim.thread === owner ? sheet : others.get(victim.thread ?? '');
}

export const hasAny = ({ sheet }: Casting, _: Reply, score: Score): boolean => (sheet.scores[score] ?? 0) > 0;

/** Someone whose sheet is on another phone is taken to be alive. */
export function livingOthers(context: Casting): Required<Someone>[] {
  return companionsOf(context).flatMap(({ id, name, sheet }) => (sheet?.dead ? [] : { thread: id, name }));
}

/** Tells another character's sheet which row it is that changes it. */
export const caught = ({ owner, memo: { row, victim } }: Casting): TombpunkHappening[] =>
  toOther(victim?.thread === owner ? undefined : victim?.thread, [{ type: 'tombpunk.chaos-reached', row }]);

/** Records what befalls the row's victim, in whichever thread keeps their story. */
export function afflict(
  context: Casting,
  befall: (victim: TombpunkSheet) => readonly Affliction[],
): TombpunkHappening[] {
  const { game, owner, sheet, others, memo } = context;
  if (!memo.victim || memo.victim.thread === owner) return [...befall(sheet)];
  const { thread, name } = memo.victim;
  const afflictions = befall(others.get(thread ?? '') ?? (game.character.initial as TombpunkSheet));
  return thread
    ? [...caught(context), ...toOther(thread, afflictions)]
    : afflictions.map((affliction) => ({ type: 'tombpunk.stranger-afflicted', who: name, affliction }));
}
