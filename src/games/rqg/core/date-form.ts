import type { Field } from '#engine/field.ts';
import type { Calendar } from '#engine/table.ts';
import { DAYS, dateOf, dayOf, SACRED_TIME, SEASONS, weeksOf } from './calendar.ts';

function part(key: string, label: string, names: readonly string[], initial: number): Field {
  const options = names.map((name, index) => ({ id: String(index), label: name }));
  return { kind: 'one', key, label, options, initial: String(Math.min(initial, names.length - 1)) };
}

// Sacred Time's two weeks are a field of their own, so that an eighth week never carries into it.
const weekKey = (season: number): string => (season === SACRED_TIME ? 'sacred week' : 'week');

export const dateForm: Calendar['form'] = {
  fields(day) {
    const now = dateOf(day);
    return [
      part('season', 'Season', SEASONS, now.season),
      (above) => {
        const season = Number(above.text('season'));
        return [part(weekKey(season), 'Week', weeksOf(season), now.week)];
      },
      part('weekday', 'Day', DAYS, now.weekday),
      { kind: 'number', key: 'year', label: 'Year', min: 0, max: 9999, initial: now.year },
    ];
  },
  dayOf(values) {
    const season = Number(values.text('season'));
    return dayOf({
      year: values.number('year'),
      season,
      week: Number(values.text(weekKey(season))),
      weekday: Number(values.text('weekday')),
    });
  },
};
