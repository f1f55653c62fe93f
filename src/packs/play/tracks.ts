import { trigger } from '#engine/triggers.ts';
import { nameKey } from '#engine/words.ts';
import type { Happening } from '#engine/world.ts';
import { several, type Track } from '../format/parts.ts';
import type { Host, PackWorld } from './host.ts';
import { packsAt } from './loaded.ts';
import { type TrackedEvent, valueOn } from './tracked.ts';

export const trackMoved = trigger<{ readonly track: Track; readonly from: number; readonly to: number }>(
  'packs: track moved',
);

export const within = ({ min, max }: Track, value: number): number => Math.max(min, Math.min(max, value));

/** A pack may have narrowed its bounds since it last moved. */
export function standingOf({ sheet, table }: PackWorld, track: Track): number {
  return within(track, valueOn(track.isTables ? table : sheet, track.name) ?? track.start);
}

/** Each lies between two whole numbers, so that it is passed in the same way from either side. */
function thresholdsOf(world: PackWorld, { name }: Track): number[] | undefined {
  const all = packsAt(world)
    .flatMap(({ pack }) => pack.triggers ?? [])
    .filter(({ when, of }) => when === 'track' && nameKey(several(of)[0] ?? '') === nameKey(name))
    .map(({ reaches, falls = 0 }) => (reaches === undefined ? falls + 0.5 : reaches - 0.5));
  return all.length > 0 ? all : undefined;
}

/** A change adds up with those of other phones, and a set does not. */
export function moveTrack(world: PackWorld, track: Track, wanted: number, how: 'change' | 'set'): Happening[] {
  const { name, min, max, isTables } = track;
  const [from, to, isSecret] = [
    standingOf(world, track),
    within(track, wanted),
    (isTables && track.isSecret) || undefined,
  ];
  if (to === from) return [];
  const isAsStored = from === (valueOn(isTables ? world.table : world.sheet, name) ?? from);
  const event: TrackedEvent =
    how === 'change' && isAsStored
      ? {
          type: 'pack.track-changed',
          name,
          from,
          by: to - from,
          min,
          max,
          thresholds: thresholdsOf(world, track),
          isSecret,
        }
      : { type: 'pack.track-set', name, from, to, isSecret };
  return [isTables ? { atTable: event } : event, trackMoved.raise({ track, from, to })];
}

/** A track may share its name with one of the game's own numbers, and its figure must not. */
export const figureName = ({ numbers }: Host, name: string): string =>
  numbers.includes(name) ? `${name} track` : name;
