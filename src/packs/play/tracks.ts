import { trigger } from '#engine/triggers.ts';
import { nameKey } from '#engine/words.ts';
import type { Happening } from '#engine/world.ts';
import { several, type Track } from '../format/parts.ts';
import type { Host, PackOpening, PackWorld } from './host.ts';
import { packsAt } from './loaded.ts';
import { type TrackedEvent, valueOn } from './tracked.ts';

export const trackMoved = trigger<{ readonly track: Track; readonly from: number; readonly to: number }>(
  'packs: track moved',
);

export const within = ({ min, max }: Track, value: number): number => Math.max(min, Math.min(max, value));

export const isGamemasters = ({ isTables, isSecret }: Track): boolean => isTables && isSecret;

/** A pack may have narrowed its bounds since it last moved. Only the notebook's world knows the gamemaster's tracks. */
export function standingOf(world: PackWorld, track: Track): number {
  return within(track, storedValue(world, track) ?? track.start);
}

function storedValue({ sheet, table }: PackWorld, track: Track): number | undefined {
  if (isGamemasters(track)) return sheet.isNotebook ? valueOn(sheet, track.name) : undefined;
  return valueOn(track.isTables ? table : sheet, track.name);
}

/** Each lies between two whole numbers, so that it is passed in the same way from either side. */
function thresholdsOf(world: PackWorld, { name }: Track): number[] | undefined {
  const all = packsAt(world)
    .flatMap(({ pack }) => pack.triggers ?? [])
    .filter(({ when, of }) => when === 'track' && nameKey(several(of)[0] ?? '') === nameKey(name))
    .map(({ reaches, falls = 0 }) => (reaches === undefined ? falls + 0.5 : reaches - 0.5));
  return all.length > 0 ? all : undefined;
}

/** The move stays on the sheet that made it, unless it is the table's doing. The gamemaster's phone finds it there. */
function askToMove(world: PackWorld, name: string, move: { by: number } | { to: number }): Happening[] {
  if ('by' in move && move.by === 0) return [];
  const event: TrackedEvent = { type: 'pack.secret-moved', table: world.tableId, name, ...move };
  return [(world as PackOpening<{ isTables?: boolean } | undefined>).input?.isTables ? { atTable: event } : event];
}

/** A change adds up with those of other phones, and a set does not. */
export function moveTrack(world: PackWorld, track: Track, wanted: number, how: 'change' | 'set'): Happening[] {
  const { name, min, max } = track;
  const [from, to] = [standingOf(world, track), within(track, wanted)];
  if (isGamemasters(track) && !world.sheet.isNotebook)
    return askToMove(world, name, how === 'set' ? { to } : { by: wanted - from });
  if (to === from) return [];
  const start = from === track.start ? undefined : track.start;
  const event: TrackedEvent =
    how === 'change' && from === (storedValue(world, track) ?? from)
      ? {
          type: 'pack.track-changed',
          name,
          from,
          by: to - from,
          start,
          min,
          max,
          thresholds: thresholdsOf(world, track),
        }
      : { type: 'pack.track-set', name, from, to };
  return [track.isTables && !track.isSecret ? { atTable: event } : event, trackMoved.raise({ track, from, to })];
}

/** A track may share its name with one of the game's own numbers, and its figure must not. */
export const figureName = ({ numbers }: Host, name: string): string =>
  numbers.includes(name) ? `${name} track` : name;
