import type { SecretTracks } from '#engine/game.ts';
import { trigger } from '#engine/triggers.ts';
import type { Track } from '../format/parts.ts';
import { on, type PackTable, type PackWorld } from './host.ts';
import { trackAt, tracksAt } from './loaded.ts';
import { type TrackedEvent, valueOn } from './tracked.ts';
import { isGamemasters, moveTrack, standingOf } from './tracks.ts';

// A table's secret track stands in the gamemaster's notebook. Any other thread holds only the moves that it asked for.

interface Move {
  readonly name: string;
  readonly by?: number;
  readonly to?: number;
}

const moveArrived = trigger<Move>('packs: move arrived');

export const onMove = on(moveArrived, (notebook, { name, by = 0, to }) => {
  const track = trackAt(notebook, name);
  if (!track || !isGamemasters(track)) return [];
  return to === undefined
    ? moveTrack(notebook, track, standingOf(notebook, track) + by, 'change')
    : moveTrack(notebook, track, to, 'set');
});

function rehoused(notebook: PackWorld, before: PackTable, track: Track) {
  const was = trackAt({ ...notebook, table: before }, track.name);
  if (!was?.isTables || !track.isTables || was.isSecret === track.isSecret) return [];
  const to = valueOn(was.isSecret ? notebook.sheet : before, track.name) ?? was.start;
  const event: TrackedEvent = { type: 'pack.track-set', name: track.name, to };
  return [track.isSecret ? event : { atTable: event }];
}

export const secretTracks: SecretTracks = {
  areKept: (world) => tracksAt(world).some(isGamemasters),
  movedBy(logged, table, isInNotebook) {
    const event = logged as TrackedEvent;
    const isMove = isInNotebook
      ? event.type === 'pack.track-changed' || event.type === 'pack.track-set'
      : event.type === 'pack.secret-moved' && event.table === table;
    return isMove ? moveArrived.raise(event as Move) : undefined;
  },
  rehoused: (notebook: PackWorld, before: PackTable) =>
    tracksAt(notebook).flatMap((track) => rehoused(notebook, before, track)),
};
