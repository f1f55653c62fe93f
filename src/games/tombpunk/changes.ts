import type { Affliction, SheetEvent } from './events.ts';
import type { Score } from './scores.ts';
import { type Aftereffect, type AftereffectOf, isUndying, scoreAfter, type TombpunkSheet, upToFull } from './state.ts';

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
