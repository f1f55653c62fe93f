import { pointName } from '../core/points.ts';
import type { MagicSheet } from '../magic/define.ts';

export const SEASON_TASKS = ['experience', 'POW gain', 'worship', 'training'] as const;

export type SeasonTask = (typeof SEASON_TASKS)[number];

export interface SeasonState {
  /** The day up to which it has had its rest. That no longer counts once the table's date has been set back again. */
  readonly restedTo?: { readonly day: number; readonly rewoundIn?: number };
  readonly rests: number;
  /** The days that it has rested hurt, towards its next week of healing. */
  readonly daysRested: number;
  /** What the last season's end still leaves it to do. */
  readonly seasonTasks: readonly SeasonTask[];
  /** The first day of the season that followed. */
  readonly seasonEnded?: number;
}

export type SeasonSheet = MagicSheet & SeasonState;

export const unrested: SeasonState = { rests: 0, daysRested: 0, seasonTasks: [] };

const STILL_HOLDS: Record<SeasonTask, (sheet: SeasonSheet) => boolean> = {
  experience: ({ checks }) => checks.size > 0,
  'POW gain': ({ isPowChecked }) => isPowChecked,
  worship: ({ cults, spent }) =>
    [...cults.values()].some(
      ({ name, runePoints }) => runePoints > 0 && (spent.get(pointName({ cult: name })) ?? 0) > 0,
    ),
  training: () => true,
};

export function tasksAmong(sheet: SeasonSheet, tasks: readonly SeasonTask[] = sheet.seasonTasks): SeasonTask[] {
  return sheet.role === 'party' && !sheet.hasDied ? tasks.filter((task) => STILL_HOLDS[task](sheet)) : [];
}
