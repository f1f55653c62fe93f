import { nameKey } from '#engine/words.ts';
import type { World } from '#engine/world.ts';
import { ALL_ROLLS } from '#packs/play/effects.ts';
import type { Host } from '#packs/play/host.ts';
import type { SheetEvent } from './events.ts';
import { SKILLS } from './ladder.ts';
import { FATE } from './phrases.ts';
import { changePoints, ratingOf } from './sheet.ts';
import type { FateSheet } from './state.ts';

const [POINTS, REFRESH] = ['Fate points', 'Refresh'];

function read({ sheet }: World<FateSheet>, name: string): number {
  if (name === POINTS) return sheet.fatePoints;
  return name === REFRESH ? sheet.refresh : ratingOf(sheet, name);
}

export const host: Host = {
  game: 'fate',
  numbers: [POINTS, REFRESH, ...SKILLS],
  targets: [ALL_ROLLS],
  results: ['tie', 'style'],
  lacks: ['end of round'],
  read,
  change(world: World<FateSheet>, name, wanted): SheetEvent[] {
    const from = read(world, name);
    const to = wanted(from);
    if (to === from) return [];
    if (name === POINTS) return [changePoints(world, to - from, FATE.houseRule)];
    if (name === REFRESH) return [{ type: 'fate.refresh-set', from, to: Math.max(1, to) }];
    const skill = [...world.sheet.skills.keys()].find((each) => nameKey(each) === nameKey(name)) ?? name;
    return [{ type: 'fate.skill-set', skill, from, to }];
  },
};
