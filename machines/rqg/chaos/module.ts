import type { Module } from '#engine/game.ts';
import {
  abandonAtonement,
  callManifestation,
  correctTaboos,
  listTaboo,
  rewordFeature,
  unlistTaboo,
} from '#games/rqg/chaos/commands.ts';
import { frightening, shaking } from '#games/rqg/chaos/errands.ts';
import { typeFeatureTable } from '#games/rqg/chaos/feature-table.ts';
import { aftermath } from './aftermath.ts';
import { atonement } from './atonement.ts';
import { atonementWeek } from './atonement-week.ts';
import { chaoticAid, chaoticInspiration } from './chaotic-inspiration.ts';
import { feature } from './feature.ts';
import { fright } from './fright.ts';
import { frightResistance } from './fright-resistance.ts';
import { gaining } from './gaining.ts';
import { chaosHandlers } from './handlers.ts';
import { manifestation } from './manifestation.ts';
import { resistance } from './resistance.ts';
import { taboo } from './taboo.ts';

export const chaos: Partial<Module> = {
  procedures: [
    taboo,
    gaining,
    aftermath,
    manifestation,
    resistance,
    feature,
    chaoticInspiration,
    fright,
    frightResistance,
    atonement,
    atonementWeek,
  ],
  commands: [
    correctTaboos,
    callManifestation,
    rewordFeature,
    abandonAtonement,
    listTaboo,
    unlistTaboo,
    typeFeatureTable,
  ],
  errands: [frightening, shaking],
  handlers: [...chaosHandlers, chaoticAid],
};
