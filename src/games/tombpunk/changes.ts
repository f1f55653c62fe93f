import type { Affliction, SheetEvent } from './events.ts';
import type { Score } from './scores.ts';
import { type Aftereffect, type AftereffectOf, isUndying, scoreAfter, type TombpunkSheet } from './state.ts';

/** A gain or loss, cut to what the score can take. Lifeblood is regained up to its full value, if that is known. */
export function change(sheet: TombpunkSheet, score: Score, by: number): Affliction {
  const from = sheet.scores[score];
  if (from === undefined) return { type: 'tombpunk.score-changed', score, by };
  const full = score === 'Lifeblood' ? sheet.scores['Full Lifeblood'] : undefined;
  const to = Math.min(scoreAfter(sheet, score, from, by), Math.max(from, full ?? Number.POSITIVE_INFINITY));
  return { type: 'tombpunk.score-changed', score, by: to - from, from };
}

export function setScore(sheet: TombpunkSheet, score: Score, to: number): SheetEvent[] {
  const from = sheet.scores[score];
  return from === to ? [] : [{ type: 'tombpunk.score-set', score, from, to }];
}

export function slay(sheet: TombpunkSheet): Affliction[] {
  const { Lifeblood } = sheet.scores;
  const drained = Lifeblood ? [change(sheet, 'Lifeblood', -Lifeblood)] : [];
  return [...drained, { type: isUndying(sheet) ? 'tombpunk.death-refused' : 'tombpunk.died' }];
}

export const begin = (aftereffect: Aftereffect): Affliction => ({ type: 'tombpunk.aftereffect-began', aftereffect });

export const end = (id: string, how: string): SheetEvent => ({ type: 'tombpunk.aftereffect-ended', id, how });

export function takeAction({ id, actions }: AftereffectOf<'slowed-time' | 'free-action'>): SheetEvent[] {
  return [{ type: 'tombpunk.action-taken', id, left: actions - 1 }];
}
