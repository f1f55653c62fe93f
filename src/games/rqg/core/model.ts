import { characterModel } from '#engine/character.ts';
import type { Model } from '#engine/model.ts';
import { extend } from '#engine/model.ts';
import type { RqgEvent } from './define.ts';
import { coreEvents } from './events.ts';
import { claimCore, evolveCore, followMove } from './fold.ts';
import { coreFootprint } from './footprint.ts';
import { blankParticulars, particularsLayer } from './particulars.ts';
import { blankPoints, pointsLayer } from './points.ts';
import type { RqgSheet } from './state.ts';
import { blankCore } from './state.ts';
import { tellCore } from './wording.ts';

const abilities = extend(
  characterModel,
  { ...blankCore, ...blankParticulars, ...blankPoints },
  {
    ...coreEvents,
    evolve: evolveCore,
    react: followMove,
    tell: tellCore,
    claim: claimCore,
    footprint: coreFootprint,
  },
);

/** An adventurer under the rulebook alone. */
export const adventurer: Model<RqgSheet, RqgEvent> = extend(extend(abilities, {}, particularsLayer), {}, pointsLayer);
