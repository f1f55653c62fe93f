import { sum } from '#dice/dice.ts';
import { type HouseRule, playsWith } from '#engine/table.ts';
import type { Missed } from '#engine/triggers.ts';
import { daysMissed, daysPassed, type Handler } from '#engine/triggers.ts';
import { evolved } from '#engine/world.ts';
import { healLocation } from '../combat/healing.ts';
import type { Site } from '../combat/wounds.ts';
import { isDead, reaches, siteOf, sitesOf } from '../combat/wounds.ts';
import { healingRate } from '../core/attributes.ts';
import { dateOf, dayOf, WEEK } from '../core/calendar.ts';
import { endEffect } from '../core/changes.ts';
import { activeEffects } from '../core/effects.ts';
import { maximumOf, type Pool, regain } from '../core/points.ts';
import { command, on, type RestEvent, type SeasonWorld } from './define.ts';
import { isHurt } from './layer.ts';
import type { SeasonSheet } from './state.ts';
import { SEASON_TASKS, tasksAmong } from './state.ts';

export const NOTHING_RETURNS: HouseRule = {
  id: 'nothing-returns',
  label: 'Passing days restore no magic points or hit points',
  otherwise: 'A day brings back magic points, and a week heals.',
};

/** A crystal holds only what is put into it. */
function recovering({ sheet }: SeasonWorld): Pool[] {
  return [
    'magic',
    ...[...sheet.stores.values()].flatMap(({ name, kind }) => (kind === 'spirit' ? { store: name } : [])),
  ];
}

const allMagic = (world: SeasonWorld): RestEvent[] =>
  recovering(world).flatMap((pool) => regain(world, pool, Number.POSITIVE_INFINITY));

const healingIn = ({ sheet }: SeasonWorld, days: number): number =>
  Math.floor(days / WEEK) * (healingRate(sheet.characteristics) ?? 0);

/** General damage heals last, so that the hit points that it names are the sheet's. */
function healing(world: SeasonWorld, locations: readonly string[], owed: (location?: string) => number): RestEvent[] {
  const wounds = locations.flatMap((name) => healLocation(world, name, owed(name)));
  return [...wounds, ...regain({ ...world, sheet: evolved(world, world.sheet, wounds) }, 'hit', owed())];
}

function recovery(world: SeasonWorld, days: number): RestEvent[] {
  const locations = world.sheet.body.map(({ name }) => name);
  return [...allMagic(world), ...healing(world, locations, () => healingIn(world, days))];
}

const rested = ({ sheet, table }: SeasonWorld, to: number, days: number): RestEvent => ({
  type: 'season.rested',
  earlier: sheet.rests,
  to,
  carried: days % WEEK,
  rewoundIn: table.rewoundIn,
});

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
  const events = [...(isResting ? recovery(world, days) : []), ...seasonsEnd(world, from, to)];
  return events.length > 0 || days > 0 ? [rested(world, to, days), ...events] : [];
});

/** What some events add to the harm in a location, or with none to general damage. Healing counts below 0. */
function harmIn(events: readonly RestEvent[], location?: string): number {
  return sum(
    events.map((event) => {
      if (event.type === 'rqg.points-changed') return event.pool === 'hit' && !location ? -event.by : 0;
      if (event.type === 'combat.wounded') return event.location === location ? event.damage : 0;
      return event.type === 'combat.healed' && event.location === location ? -event.by : 0;
    }),
  );
}

/** Points spent and wounds taken on a phone that had not heard of the new date have their rest too, as have those that an Undo brings back. */
export const lateRest: Handler = on(daysMissed, (world, missed) => {
  if (isDead(world) || playsWith(world.table, NOTHING_RETURNS)) return [];
  const { from, to, events: late, undone, given, before, today } = missed as Missed<SeasonSheet, RestEvent>;
  const days = before.daysRested + to - from;
  // A limb takes only so much, so a blow that has filled it since would have undone the healing.
  const hasFilled = ({ name, part, harm }: Site): boolean => {
    const site = siteOf({ ...world, sheet: today }, name);
    return part === 'limb' && !!site && site.harm > harm && reaches(site, 2);
  };
  const owed = (location?: string): number =>
    harmIn(late, location) > 0 || harmIn(undone, location) < 0
      ? Math.max(0, healingIn(world, days) + harmIn(given, location))
      : 0;
  const locations = sitesOf(world).flatMap((site) => (hasFilled(site) ? [] : site.name));
  const events = [...allMagic(world), ...healing(world, locations, owed)];
  const carried = isHurt(world.sheet) ? world.sheet.daysRested || days % WEEK : 0;
  return events.length > 0 || carried > world.sheet.daysRested ? [rested(world, to, carried), ...events] : [];
});

export const restSixHours = command({
  id: 'season.rest-six-hours',
  title: () => 'Six hours',
  decide: (world) =>
    isDead(world)
      ? []
      : [
          ...recovering(world).flatMap((pool) =>
            regain(world, pool, Math.ceil((maximumOf(world, pool)?.result ?? 0) / 4)),
          ),
          // The table's count of rounds stands still meanwhile.
          ...activeEffects(world.sheet.effects, world.table).flatMap((effect) =>
            effect.until === undefined ? [] : endEffect(effect),
          ),
        ],
});
