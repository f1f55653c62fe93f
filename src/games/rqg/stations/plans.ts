import * as v from 'valibot';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Access, adds, reads, sets } from '#engine/footprint.ts';
import { extend, type Model } from '#engine/model.ts';
import type { LogEvent } from '#log/types.ts';
import { describeStation, type Station, station } from './station.ts';

// A plan is kept in the thread of whoever prepared it, so it is as secret as they are.

const id = v.string();

const outline = v.object({
  id,
  name: v.string(),
  goal: v.string(),
  myth: v.string(),
  withinTime: v.boolean(),
  people: integer,
});

/** A heroquest as it was prepared. */
export type Plan = v.InferOutput<typeof outline> & { readonly stations: readonly Station[] };

export interface Plans {
  readonly plans: ReadonlyMap<string, Plan>;
}

const planEvents = family(
  event('hero.plan-set', { plan: outline }),
  event('hero.plan-removed', { plan: id, name: v.string() }),
  event('hero.station-set', { plan: id, station }),
  event('hero.station-moved', { plan: id, id, name: v.string(), to: integer }),
  event('hero.station-removed', { plan: id, id, name: v.string() }),
);

export type PlanEvent = EventOf<typeof planEvents>;

function stationsAfter(
  stations: readonly Station[],
  event: Extract<PlanEvent, { type: `hero.station-${string}` }>,
): readonly Station[] {
  if (event.type === 'hero.station-set') {
    const place = stations.findIndex(({ id }) => id === event.station.id);
    return place < 0 ? [...stations, event.station] : stations.with(place, event.station);
  }
  const others = stations.filter(({ id }) => id !== event.id);
  const moved = event.type === 'hero.station-moved' ? stations.filter(({ id }) => id === event.id) : [];
  return others.toSpliced('to' in event ? event.to : 0, 0, ...moved);
}

function plansAfter(plans: Plans['plans'], event: PlanEvent): Plans['plans'] {
  if (event.type === 'hero.plan-removed') return withoutEntry(plans, event.plan);
  if (event.type === 'hero.plan-set')
    return withEntry(plans, event.plan.id, { ...event.plan, stations: plans.get(event.plan.id)?.stations ?? [] });
  const plan = plans.get(event.plan);
  return plan ? withEntry(plans, plan.id, { ...plan, stations: stationsAfter(plan.stations, event) }) : plans;
}

function tell(event: PlanEvent): string {
  switch (event.type) {
    case 'hero.plan-set':
      return `Prepared ${event.plan.name}. ${event.plan.goal}`.trimEnd();
    case 'hero.plan-removed':
      return `Threw away the plan of ${event.name}.`;
    case 'hero.station-set':
      return `Prepared a station, ${event.station.name}. ${describeStation(event.station)} ${event.station.scene}`.trimEnd();
    case 'hero.station-moved':
      return `${event.name} is now station ${event.to + 1}.`;
    case 'hero.station-removed':
      return `Took out the station ${event.name}.`;
  }
}

function footprint(event: PlanEvent): Access[] {
  if (event.type === 'hero.plan-set') return [sets(`plan ${event.plan.id}`, event.plan)];
  const [plan, order] = [`plan ${event.plan}`, `stations of ${event.plan}`];
  switch (event.type) {
    case 'hero.plan-removed':
      return [sets(plan, null), sets(order, null)];
    case 'hero.station-set':
      return [reads(plan), adds(order), sets(`station ${event.station.id}`, event.station)];
    case 'hero.station-moved':
      return [reads(plan), sets(order, event)];
    case 'hero.station-removed':
      return [reads(plan), adds(order), sets(`station ${event.id}`, null)];
  }
}

export function withPlans<State, Event extends LogEvent>(
  below: Model<State, Event>,
): Model<State & Plans, Event | PlanEvent> {
  const none: Plans = { plans: new Map() };
  return extend(below, none, {
    ...planEvents,
    evolve: (sheet, event) => ({ ...sheet, plans: plansAfter(sheet.plans, event) }),
    tell,
    footprint,
  });
}
