import { type Die, dice } from '#dice/dice.ts';
import { type Term, work } from '#dice/working.ts';
import type { Field, Values } from '#engine/field.ts';
import type { Outcome, Roll } from '#engine/prompt.ts';
import { setScore } from '#games/tombpunk/changes.ts';
import { scoreField } from '#games/tombpunk/commands.ts';
import type { SheetEvent } from '#games/tombpunk/events.ts';
import { SCORES, type Score } from '#games/tombpunk/scores.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import { resourceDie, type TombpunkTable } from '#games/tombpunk/table.ts';

/** Asks for those of some scores that the sheet lacks. */
export function missing(sheet: TombpunkSheet, scores: readonly Score[]): Field[] {
  return scores
    .filter((score) => sheet.scores[score] === undefined)
    .map((score) => scoreField(sheet, score))
    .map((field) => ({ ...field, hint: field.hint ?? 'The sheet lacks this. Type what it is before the roll.' }));
}

/** Puts on the sheet whatever scores a form asked for. */
export function writtenIn(sheet: TombpunkSheet, values: Values): SheetEvent[] {
  return SCORES.filter((score) => score in values.all).flatMap((score) => setScore(sheet, score, values.number(score)));
}

export const scoreOf = (sheet: TombpunkSheet, score: Score, values: Values): number =>
  sheet.scores[score] ?? Math.max(0, values.number(score) + (sheet.pending[score] ?? 0));

export const EDGE: Field = {
  kind: 'one',
  key: 'edge',
  label: 'The Narrator gives',
  options: [
    { id: '', label: 'Neither' },
    { id: 'advantage', label: 'Advantage' },
    { id: 'disadvantage', label: 'Disadvantage' },
  ],
};

export interface Edge {
  readonly advantage: boolean;
  readonly disadvantage: boolean;
}

export function edgeIn(values: Values): Edge {
  return { advantage: values.text('edge') === 'advantage', disadvantage: values.text('edge') === 'disadvantage' };
}

export interface Under {
  readonly die: Die;
  readonly label: string;
  readonly value: number;
  /** What a house rule's effects add to the number. */
  readonly effects?: readonly Term[];
  readonly edge: Edge;
  readonly outcomes: readonly Outcome[];
  /** Names the outcome of the face that is kept. */
  read(face: number, passes: boolean): string;
}

/** A die at or under a number. Advantage keeps the lower of two, disadvantage the higher, and together they cancel. */
export function rollUnder({ die, label, value, effects = [], edge, outcomes, read }: Under): Roll {
  const keep = edge.advantage ? Math.min : Math.max;
  const isPlain = edge.advantage === edge.disadvantage;
  return {
    dice: dice(isPlain ? 1 : 2, die),
    apart: true,
    dropped: isPlain ? undefined : (faces) => [1 - faces.indexOf(keep(...faces))],
    working: work([{ label, value }], [], effects),
    unit: ' or under',
    notes: isPlain
      ? []
      : [edge.advantage ? 'Advantage: the lower die counts.' : 'Disadvantage: the higher die counts.'],
    of: [label],
    grading: { outcomes, grade: (faces, chance) => read(keep(...faces), keep(...faces) <= chance) },
  };
}

export function resourceRuling(table: TombpunkTable): string {
  return `Will, Courage and Coin are checked on a D${resourceDie(table)}. You can change the die on the Table tab.`;
}
