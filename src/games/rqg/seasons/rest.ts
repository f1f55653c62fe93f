import { type HouseRule, playsWith } from '#engine/table.ts';
import { daysPassed, type Handler } from '#engine/triggers.ts';
import { healLocation } from '../combat/healing.ts';
import { isDead } from '../combat/wounds.ts';
import { healingRate } from '../core/attributes.ts';
import { dateOf, dayOf, WEEK } from '../core/calendar.ts';
import { maximumOf, type Pool, regain } from '../core/points.ts';
import { command, on, type RestEvent, type SeasonWorld } from './define.ts';
import { isHurt } from './layer.ts';
import { SEASON_TASKS, tasksAmong } from './state.ts';

export const NOTHING_RETURNS: HouseRule = {
  id: 'nothing-returns',
  label: 'Nothing returns by itself',
  otherwise: 'A day brings back magic points, and a week heals.',
};

/** A crystal holds only what is put into it. */
function recovering({ sheet }: SeasonWorld): Pool[] {
  return [
    'magic',
    ...[...sheet.stores.values()].flatMap(({ name, kind }) => (kind === 'spirit' ? { store: name } : [])),
  ];
}

function recovery(world: SeasonWorld, weeks: number): RestEvent[] {
  const healing = weeks * (healingRate(world.sheet.characteristics) ?? 0);
  return [
    ...recovering(world).flatMap((pool) => regain(world, pool, Number.POSITIVE_INFINITY)),
    ...regain(world, 'hit', healing),
    ...world.sheet.body.flatMap(({ name }) => healLocation(world, name, healing)),
  ];
}

function seasonsEnd({ sheet }: SeasonWorld, from: number, to: number): RestEvent[] {
  const day = dayOf({ ...dateOf(to), week: 0, weekday: 0 });
  const tasks = tasksAmong(sheet, SEASON_TASKS);
  return day > from && tasks.length > 0 ? [{ type: 'season.ended', day, tasks }] : [];
}

export const rest: Handler = on(daysPassed, (world, { from: moved, to }) => {
  const { sheet, table } = world;
  const { day = moved, rewoundIn = table.rewoundIn } = sheet.restedTo ?? {};
  const from = rewoundIn === table.rewoundIn ? Math.max(moved, day) : moved;
  if (to <= from || isDead(world)) return [];
  const isResting = !playsWith(table, NOTHING_RETURNS);
  const days = isResting && isHurt(sheet) ? sheet.daysRested + to - from : 0;
  const events = [...(isResting ? recovery(world, Math.floor(days / WEEK)) : []), ...seasonsEnd(world, from, to)];
  const rested = {
    type: 'season.rested',
    earlier: sheet.rests,
    to,
    carried: days % WEEK,
    rewoundIn: table.rewoundIn,
  } as const;
  return events.length > 0 || days > 0 ? [rested, ...events] : [];
});

export const restSixHours = command({
  id: 'season.rest-six-hours',
  title: () => 'Six hours',
  decide: (world) =>
    isDead(world)
      ? []
      : recovering(world).flatMap((pool) => regain(world, pool, Math.ceil((maximumOf(world, pool)?.result ?? 0) / 4))),
});
