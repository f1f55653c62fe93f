import * as v from 'valibot';
import { signed } from '#dice/working.ts';
import { withEntry, withMember, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Access, adds, reads, SETTING, sets, TIME } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';
import { nameKey } from '#engine/words.ts';
import type { Moment } from '#log/types.ts';
import { afterMove, afterSettling, type Crossings, noCrossings } from './crossings.ts';

// What packs leave on a sheet or a table. Each event says all that it needs, so it folds with no pack in sight.

export const localsSchema = v.record(v.string(), v.union([v.number(), v.string()]));

const dueSchema = v.object({
  id: v.string(),
  title: v.string(),
  /** The rule that settles it, in the pack as it then was, and where that is taken up. */
  rule: v.optional(
    v.object({ pack: v.string(), key: v.string(), at: v.optional(v.string()), locals: v.optional(localsSchema) }),
  ),
  from: v.optional(v.object({ unit: v.picklist(['scene', 'day', 'session']), at: integer })),
  /** A change to a number that the sheet lacked. */
  change: v.optional(v.object({ name: v.string(), by: integer })),
});

const conditionSchema = v.object({
  name: v.string(),
  on: v.optional(v.string()),
  add: v.optional(integer),
  lasts: v.picklist(['scene', 'day', 'dismissed']),
  scene: integer,
  day: integer,
});

export type Locals = v.InferOutput<typeof localsSchema>;
export type Due = v.InferOutput<typeof dueSchema>;
/** An effect, in a game that has none of its own. */
export type Condition = v.InferOutput<typeof conditionSchema>;

export interface Tracked {
  /** By the `nameKey` of each. A track that has never moved is not here. */
  readonly tracks: ReadonlyMap<string, { readonly name: string; readonly value: number }>;
  readonly dues: ReadonlyMap<string, Due>;
  readonly duesLeft: number;
  /** Those that were settled ahead of the commit that now leaves them. */
  readonly settledEarly: ReadonlySet<string>;
  readonly crossings: Crossings;
  readonly conditions: ReadonlyMap<string, Condition>;
  /** For each table and unit of time, the latest end whose triggers have fired. */
  readonly ends: ReadonlyMap<string, number>;
  /** The latest few things that were said. */
  readonly sayings: readonly string[];
}

export const untracked: Tracked = {
  tracks: new Map(),
  dues: new Map(),
  duesLeft: 0,
  settledEarly: new Set(),
  crossings: noCrossings,
  conditions: new Map(),
  ends: new Map(),
  sayings: [],
};

const name = v.string();
/** The trigger that did it. */
const rule = v.optional(v.string());

const trackedEvents = family(
  event('pack.track-changed', {
    name,
    from: integer,
    by: integer,
    /** What it is added to if all the moves before it are struck. Left out, that is `from`. */
    start: v.optional(integer),
    min: integer,
    max: integer,
    thresholds: v.optional(v.array(v.number())),
    rule,
  }),
  event('pack.track-set', { name, from: v.optional(integer), to: integer, rule }),
  /** Only the gamemaster's notebook knows what this comes to. */
  event('pack.secret-moved', { table: v.string(), name, by: v.optional(integer), to: v.optional(integer) }),
  event('pack.track-removed', { name }),
  event('pack.said', { text: v.string() }),
  event('pack.due-left', { due: dueSchema }),
  event('pack.due-settled', { id: v.string(), dropped: v.optional(v.string()) }),
  event('pack.condition-began', { condition: conditionSchema }),
  event('pack.condition-ended', { name }),
  event('pack.time-ended', { of: v.string(), at: integer }),
);

export type TrackedEvent = EventOf<typeof trackedEvents>;

const SAYINGS = 3;

export const valueOn = ({ tracks }: Tracked, track: string): number | undefined => tracks.get(nameKey(track))?.value;

export function conditionsOn({ conditions }: Tracked, now: Moment): Condition[] {
  return [...conditions.values()].filter((each) => each.lasts === 'dismissed' || now[each.lasts] <= each[each.lasts]);
}

export function describeCondition({ on, add = 0, lasts }: Condition): string {
  return `${on ? `${on} ${signed(add)}, ` : ''}${lasts === 'dismissed' ? 'until dismissed' : `for the ${lasts}`}`;
}

function evolve(state: Tracked, event: TrackedEvent): Tracked {
  function moved(track: string, from: number, to: number, seen = [from, to] as const, thresholds?: number[]): Tracked {
    return {
      ...state,
      tracks: withEntry(state.tracks, nameKey(track), { name: track, value: to }),
      crossings: afterMove(state.crossings, nameKey(track), [from, to], seen, thresholds),
    };
  }
  switch (event.type) {
    case 'pack.track-changed': {
      const now = valueOn(state, event.name) ?? event.start ?? event.from;
      const to = Math.max(event.min, Math.min(event.max, now + event.by));
      return moved(event.name, now, to, [event.from, event.from + event.by], event.thresholds);
    }
    case 'pack.track-set':
      return moved(event.name, event.from ?? event.to, event.to);
    case 'pack.secret-moved':
      return state;
    case 'pack.track-removed':
      return { ...state, tracks: withoutEntry(state.tracks, nameKey(event.name)) };
    case 'pack.said':
      return { ...state, sayings: [...state.sayings, event.text].slice(-SAYINGS) };
    case 'pack.due-left': {
      const dues = state.settledEarly.has(event.due.id) ? state.dues : withEntry(state.dues, event.due.id, event.due);
      return { ...state, dues, duesLeft: state.duesLeft + 1 };
    }
    case 'pack.due-settled':
      return {
        ...state,
        dues: withoutEntry(state.dues, event.id),
        settledEarly: state.dues.has(event.id) ? state.settledEarly : withMember(state.settledEarly, event.id, true),
        crossings: afterSettling(state.crossings, event.id),
      };
    case 'pack.condition-began':
      return { ...state, conditions: withEntry(state.conditions, event.condition.name, event.condition) };
    case 'pack.condition-ended':
      return { ...state, conditions: withoutEntry(state.conditions, event.name) };
    case 'pack.time-ended':
      return {
        ...state,
        ends: withEntry(state.ends, event.of, Math.max(event.at, state.ends.get(event.of) ?? event.at)),
      };
  }
}

const shown = (value: number): string => String(value).replace('-', '−');

const because = ({ rule }: { rule?: string }): string => (rule ? ` (house rule: ${rule})` : '');

function tell(event: TrackedEvent): string {
  switch (event.type) {
    case 'pack.track-changed':
      return `${event.name} ${event.by < 0 ? 'fell' : 'rose'} by ${Math.abs(event.by)}, from ${shown(event.from)} to ${shown(event.from + event.by)}${because(event)}.`;
    case 'pack.track-set':
      return `${event.name} ${event.from === undefined ? 'stands at' : `went from ${shown(event.from)} to`} ${shown(event.to)}${because(event)}.`;
    case 'pack.secret-moved':
      return 'A secret track moved.';
    case 'pack.track-removed':
      return `${event.name} is no longer on the sheet.`;
    case 'pack.said':
      return event.text;
    case 'pack.due-left':
      return `${event.due.from ? 'To come' : 'Due'}: ${event.due.title}`;
    case 'pack.due-settled':
      return event.dropped === undefined ? '' : `No longer due: ${event.dropped}`;
    case 'pack.condition-began':
      return `${event.condition.name}: ${describeCondition(event.condition)}.`;
    case 'pack.condition-ended':
      return `${event.name} ended.`;
    case 'pack.time-ended':
      return '';
  }
}

/** A move rests on the table as it stood: its packs say what the track is, and its time what moved it. */
const AT_TABLE = [reads(SETTING), reads(TIME)];

const trackKey = (track: string): string => `track ${nameKey(track)}`;

function footprint(event: TrackedEvent, state: Tracked): Access[] {
  switch (event.type) {
    case 'pack.track-changed': {
      // Changes made apart add up, unless together they pass a bound, or a threshold that neither phone saw passed.
      const { from, by, min, max, thresholds = [] } = event;
      const now = valueOn(state, event.name) ?? from;
      const passes = (start: number, at: number): boolean => start < at !== start + by < at;
      return [
        ...AT_TABLE,
        adds(
          trackKey(event.name),
          now + by >= min && now + by <= max && thresholds.every((at) => passes(now, at) === passes(from, at)),
        ),
      ];
    }
    case 'pack.track-set':
      return [sets(trackKey(event.name), event.to), ...AT_TABLE];
    case 'pack.secret-moved':
      return AT_TABLE;
    case 'pack.track-removed':
      return [sets(trackKey(event.name), 'removed')];
    case 'pack.due-left':
      return [adds(`due ${event.due.id}`)];
    case 'pack.due-settled':
      return [adds(`due ${event.id}`)];
    case 'pack.condition-began':
      return [sets(`condition ${event.condition.name}`, event.condition), reads(TIME)];
    case 'pack.condition-ended':
      return [sets(`condition ${event.name}`, 'ended')];
    case 'pack.said':
    case 'pack.time-ended':
      return [];
  }
}

export const dueClaim = (id: string): string => `due ${id}`;

function claim(event: TrackedEvent): string | undefined {
  if (event.type === 'pack.time-ended') return `${event.of} ${event.at}`;
  return event.type === 'pack.due-settled' ? dueClaim(event.id) : undefined;
}

export const trackedLayer: Layer<Tracked, TrackedEvent> = { ...trackedEvents, evolve, tell, footprint, claim };

/** What gives a new sheet the same numbers as this one. */
export function copyTracks({ tracks }: Tracked): TrackedEvent[] {
  return [...tracks.values()].map(({ name, value }) => ({ type: 'pack.track-set', name, to: value }));
}
