import type { Calendar } from '#engine/table.ts';

// A date is a count of days from the first day of the year 0.
export const WEEK = 7;
export const SEASON = 8 * WEEK;
export const YEAR = 5 * SEASON + 2 * WEEK;

export const DAYS = ['Freezeday', 'Waterday', 'Clayday', 'Windsday', 'Fireday', 'Wildday', 'Godsday'];
const WEEKS = ['Disorder', 'Harmony', 'Death', 'Fertility', 'Stasis', 'Movement', 'Illusion', 'Truth'];
export const SEASONS = ['Sea Season', 'Fire Season', 'Earth Season', 'Dark Season', 'Storm Season', 'Sacred Time'];
export const SACRED_TIME = 5;
const SACRED_WEEKS = ['First', 'Second'];

/** Season, week and weekday count from 0. */
export interface GloranthanDate {
  readonly year: number;
  readonly season: number;
  readonly week: number;
  readonly weekday: number;
}

export function dateOf(day: number): GloranthanDate {
  const year = Math.floor(day / YEAR);
  const inYear = day - year * YEAR;
  return {
    year,
    season: Math.floor(inYear / SEASON),
    week: Math.floor((inYear % SEASON) / WEEK),
    weekday: inYear % WEEK,
  };
}

export function dayOf({ year, season, week, weekday }: GloranthanDate): number {
  return year * YEAR + season * SEASON + week * WEEK + weekday;
}

export function weeksOf(season: number): readonly string[] {
  return season === SACRED_TIME ? SACRED_WEEKS : WEEKS;
}

export function endOfWeek(day: number): number {
  return day - dateOf(day).weekday + WEEK - 1;
}

function startOfNextSeason(day: number): number {
  const { year, season } = dateOf(day);
  return Math.min(year * YEAR + (season + 1) * SEASON, (year + 1) * YEAR);
}

export function formatDay(day: number): string {
  const { year, season, week, weekday } = dateOf(day);
  return `${DAYS[weekday]}, ${weeksOf(season)[week]} Week, ${SEASONS[season]} ${year}`;
}

export const calendar: Calendar = {
  firstDay: 1625 * YEAR,
  format: formatDay,
  leaps: [
    { label: 'Next day', from: (day) => day + 1 },
    { label: 'Next week', from: (day) => day + WEEK },
    { label: 'Next season', from: startOfNextSeason },
  ],
};
