import type { Host } from '#packs/play/host.ts';
import { change } from './changes.ts';
import type { TombpunkWorld } from './define.ts';
import { SCORES, type Score } from './scores.ts';

const read = ({ sheet }: TombpunkWorld, name: string): number | undefined =>
  SCORES.includes(name as Score) ? sheet.scores[name as Score] : undefined;

export const host: Host = {
  game: 'tombpunk',
  numbers: SCORES,
  lacks: ['end of round'],
  read,
  change(world: TombpunkWorld, name, to) {
    const from = read(world, name);
    return from === undefined ? undefined : [change(world.sheet, name as Score, to(from) - from)];
  },
};
