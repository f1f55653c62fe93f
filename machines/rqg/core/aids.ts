import { linkTo } from '#engine/prompt.ts';
import { aidsToRoll, type Handler } from '#engine/triggers.ts';
import { supply } from '#games/rqg/core/define.ts';
import { augment } from './augment.ts';
import { inspiration } from './inspiration.ts';
import { skillToHelp } from './prompts/augmenting.ts';
import { sourcesOf } from './prompts/inspiration.ts';

/** What the card of a skill's roll offers. */
export const aids: readonly Handler[] = [
  supply(aidsToRoll, (world, names) => {
    const target = skillToHelp(world, names);
    return target !== undefined && sourcesOf(world.sheet).length > 0 && linkTo('Inspire', inspiration, { target });
  }),
  supply(aidsToRoll, (world, names) => {
    const target = skillToHelp(world, names);
    return target !== undefined && linkTo('Augment', augment, { target });
  }),
];
