import type { Message } from '#engine/message.ts';
import type { SheetChange } from '#engine/triggers.ts';
import type { TombpunkEvent, TombpunkWorld } from './define.ts';
import type { Affliction, SheetEvent } from './events.ts';
import type { Score } from './scores.ts';
import type { Hand } from './state.ts';
import { type Aftereffect, isUndying, scoreAfter, type TombpunkSheet, upToFull } from './state.ts';

/** A gain or loss, cut to what the score can take. */
export function change(sheet: TombpunkSheet, score: Score, by: number): Affliction {
  const from = sheet.scores[score];
  if (from === undefined) return { type: 'tombpunk.score-changed', score, by };
  const to = scoreAfter(sheet, score, from, upToFull(sheet, score, from, by));
  return { type: 'tombpunk.score-changed', score, by: to - from, from };
}

export function setScore(sheet: TombpunkSheet, score: Score, to: number): SheetEvent[] {
  const from = sheet.scores[score];
  return from === to ? [] : [{ type: 'tombpunk.score-set', score, from, to }];
}

/** Writing a score in makes any change that was waiting for it. */
export function makePending(
  { sheet }: TombpunkWorld,
  { event, before }: SheetChange<TombpunkSheet, TombpunkEvent>,
): SheetEvent[] {
  const pending = event.type === 'tombpunk.score-set' && before.pending[event.score];
  return pending ? [change(sheet, event.score, pending)] : [];
}

export function slay(sheet: TombpunkSheet): Affliction[] {
  const { Lifeblood } = sheet.scores;
  const drained = Lifeblood ? [change(sheet, 'Lifeblood', -Lifeblood)] : [];
  return [...drained, { type: isUndying(sheet) ? 'tombpunk.death-refused' : 'tombpunk.died' }];
}

export const begin = (aftereffect: Aftereffect): Affliction => ({ type: 'tombpunk.aftereffect-began', aftereffect });

export const end = (id: string, how: Message): SheetEvent => ({ type: 'tombpunk.aftereffect-ended', id, how });

export const loseHand = (id: string, hand: Hand): SheetEvent => ({
  type: 'tombpunk.marked',
  mark: { id, kind: 'one-handed', hand },
});

/** However talons go, the fingers do not come back. */
export function cutShort(effect: Aftereffect, how: Message): SheetEvent[] {
  return [end(effect.id, how), ...(effect.kind === 'talons' ? [loseHand(effect.id, effect.hand)] : [])];
}
