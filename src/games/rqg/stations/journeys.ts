import * as v from 'valibot';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family } from '#engine/events.ts';
import { type Access, reads, sets } from '#engine/footprint.ts';
import { extend, type Model } from '#engine/model.ts';
import type { LogEvent } from '#log/types.ts';
import { describeStation, type Station, station } from './station.ts';

// A plan that is being played is on the table's thread, which learns of each station only as the party comes to it.

const id = v.string();

export const RESULTS = {
  trying: 'has not passed yet',
  passed: 'passed',
  failed: 'failed',
  aside: 'stood aside',
} as const;

export type Result = keyof typeof RESULTS;

/** Its id is that of the quest on each hero's sheet. `guide` is the thread that holds its plan. */
const setting = v.object({ id, name: v.string(), guide: id, plan: id, party: v.array(id) });

export interface Stop {
  readonly station: Station;
  /** By character. */
  readonly results: ReadonlyMap<string, Result>;
}

export type Journey = v.InferOutput<typeof setting> & { readonly stops: readonly Stop[] };

export interface Journeys {
  /** Those under way. */
  readonly journeys: ReadonlyMap<string, Journey>;
  /** By plan, the latest to have come home. */
  readonly finishedJourneys: ReadonlyMap<string, Journey>;
}

const journeyEvents = family(
  event('hero.journey-began', { journey: setting }),
  event('hero.station-reached', { journey: id, station }),
  event('hero.result-told', {
    journey: id,
    station: id,
    character: id,
    result: v.picklist(Object.keys(RESULTS) as Result[]),
  }),
  event('hero.journey-ended', { journey: id, name: v.string() }),
);

export type JourneyEvent = EventOf<typeof journeyEvents>;

export const hasReached = ({ stops }: Journey, { id }: Station): boolean =>
  stops.some(({ station }) => station.id === id);

function journeysAfter(journeys: Journeys['journeys'], event: JourneyEvent): Journeys['journeys'] {
  if (event.type === 'hero.journey-began')
    return withEntry(journeys, event.journey.id, { ...event.journey, stops: [] });
  if (event.type === 'hero.journey-ended') return withoutEntry(journeys, event.journey);
  const journey = journeys.get(event.journey);
  if (!journey || (event.type === 'hero.station-reached' && hasReached(journey, event.station))) return journeys;
  const stops =
    event.type === 'hero.station-reached'
      ? [...journey.stops, { station: event.station, results: new Map() }]
      : journey.stops.map((stop) =>
          stop.station.id === event.station
            ? { ...stop, results: withEntry(stop.results, event.character, event.result) }
            : stop,
        );
  return withEntry(journeys, journey.id, { ...journey, stops });
}

function tell(event: JourneyEvent): string {
  switch (event.type) {
    case 'hero.journey-began':
      return `The party set out on ${event.journey.name}.`;
    case 'hero.station-reached':
      return [`They came to ${event.station.name}.`, event.station.scene, describeStation(event.station)]
        .filter(Boolean)
        .join(' ');
    case 'hero.result-told':
      return '';
    case 'hero.journey-ended':
      return `The party came home from ${event.name}.`;
  }
}

function footprint(event: JourneyEvent): Access[] {
  switch (event.type) {
    case 'hero.journey-began':
      return [sets(`journey ${event.journey.id}`)];
    case 'hero.station-reached':
      return [sets(`journey ${event.journey}`, event.station.id)];
    case 'hero.result-told':
      return [reads(`journey ${event.journey}`)];
    case 'hero.journey-ended':
      return [sets(`journey ${event.journey}`, null)];
  }
}

export function withJourneys<State, Event extends LogEvent>(
  below: Model<State, Event>,
): Model<State & Journeys, Event | JourneyEvent> {
  const none: Journeys = { journeys: new Map(), finishedJourneys: new Map() };
  return extend(below, none, {
    ...journeyEvents,
    evolve(table, event) {
      const ended = event.type === 'hero.journey-ended' && table.journeys.get(event.journey);
      const finishedJourneys = ended ? withEntry(table.finishedJourneys, ended.plan, ended) : table.finishedJourneys;
      return { ...table, journeys: journeysAfter(table.journeys, event), finishedJourneys };
    },
    tell,
    footprint,
  });
}
