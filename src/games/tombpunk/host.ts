import { ALL_ROLLS } from '#packs/play/effects.ts';
import type { Host } from '#packs/play/host.ts';
import { change, setScore } from './changes.ts';
import type { TombpunkWorld } from './define.ts';
import { SCORES, type Score } from './scores.ts';

const read = ({ sheet }: TombpunkWorld, name: string): number | undefined =>
  SCORES.includes(name as Score) ? sheet.scores[name as Score] : undefined;

export const host: Host = {
  game: 'tombpunk',
  numbers: SCORES,
  targets: [ALL_ROLLS],
  lacks: ['end of round'],
  read,
  write: ({ sheet }: TombpunkWorld, name, value) =>
    SCORES.includes(name as Score) ? setScore(sheet, name as Score, value) : undefined,
  change(world: TombpunkWorld, name, to) {
    const from = read(world, name);
    return from === undefined ? undefined : [change(world.sheet, name as Score, to(from) - from)];
  },
};
