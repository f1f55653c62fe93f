import * as v from 'valibot';
import { withEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { sets } from '#engine/footprint.ts';
import { extend, type Model } from '#engine/model.ts';
import type { LogEvent } from '#log/types.ts';

/** How a hero has fared at one station of one journey. */
export interface Attempts {
  readonly count: number;
  readonly isPassed: boolean;
}

export interface Trials {
  /** By `trialOf`. */
  readonly trials: ReadonlyMap<string, Attempts>;
}

export const trialOf = (journey: string, station: string): string => `trial ${journey} ${station}`;

const at = { trial: v.string(), name: v.string() };

const trialEvents = family(
  event('hero.station-faced', { ...at, attempt: integer, standsAside: v.boolean() }),
  event('hero.station-settled', { ...at, isPassed: v.boolean() }),
);

export type TrialEvent = EventOf<typeof trialEvents>;

function tell(event: TrialEvent): string {
  if (event.type === 'hero.station-faced') return event.standsAside ? `Stood aside at ${event.name}.` : '';
  return `${event.isPassed ? 'Passed' : 'Failed'} the test of ${event.name}.`;
}

export function withTrials<State, Event extends LogEvent>(
  below: Model<State, Event>,
): Model<State & Trials, Event | TrialEvent> {
  const none: Trials = { trials: new Map() };
  return extend(below, none, {
    ...trialEvents,
    evolve(sheet, event) {
      const was = sheet.trials.get(event.trial) ?? { count: 0, isPassed: false };
      const change = event.type === 'hero.station-faced' ? { count: event.attempt } : { isPassed: event.isPassed };
      return { ...sheet, trials: withEntry(sheet.trials, event.trial, { ...was, ...change }) };
    },
    tell,
    claim: (event) => (event.type === 'hero.station-faced' ? `${event.trial} ${event.attempt}` : undefined),
    footprint: ({ trial }) => [sets(trial)],
  });
}
