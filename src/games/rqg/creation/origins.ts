import { query } from '#engine/triggers.ts';
import { capitalised } from '#engine/words.ts';
import type { RqgEvent } from '../core/define.ts';
import type { RqgSheet } from '../core/state.ts';

export type Origin = 'homeland' | 'occupation' | 'cult';

/** What one homeland, occupation or cult gives a new adventurer. */
export interface BonusSet {
  readonly name: string;
  /** What is added to each characteristic, Rune or skill, by its name. */
  readonly bonuses: Readonly<Record<string, number>>;
  /** Each starts at 60, or gains 10. */
  readonly passions?: readonly string[];
}

/** The homelands, occupations or cults that a table can pick from. Skein has none of its own. */
export const bonusSets = query<Origin, readonly BonusSet[]>('rqg: bonus sets');

// No rule reads a homeland or an occupation, so each is a line of the notes.

const headOf = (origin: Origin): string => `${capitalised(origin)}: `;
const lineOn = ({ notes }: RqgSheet, origin: Origin): string | undefined =>
  notes.split('\n').find((line) => line.startsWith(headOf(origin)));

export const notedOn = (sheet: RqgSheet, origin: Origin): string =>
  lineOn(sheet, origin)?.slice(headOf(origin).length) ?? '';

export function noteOrigin(sheet: RqgSheet, origin: Origin, name: string): RqgEvent[] {
  if (name === notedOn(sheet, origin)) return [];
  const [old, line] = [lineOn(sheet, origin), name ? [headOf(origin) + name] : []];
  const lines = sheet.notes ? sheet.notes.split('\n') : [];
  const to = old ? lines.flatMap((each) => (each === old ? line : each)) : [...lines, ...line];
  return [{ type: 'rqg.notes-set', from: sheet.notes, to: to.join('\n') }];
}
