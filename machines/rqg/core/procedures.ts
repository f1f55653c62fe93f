import type { Procedure } from '#engine/procedure.ts';
import { aftermath } from '../chaos/aftermath.ts';
import { atonement } from '../chaos/atonement.ts';
import { atonementWeek } from '../chaos/atonement-week.ts';
import { feature } from '../chaos/feature.ts';
import { fright } from '../chaos/fright.ts';
import { frightResistance } from '../chaos/fright-resistance.ts';
import { gaining } from '../chaos/gaining.ts';
import { manifestation } from '../chaos/manifestation.ts';
import { resistance } from '../chaos/resistance.ts';
import { taboo } from '../chaos/taboo.ts';
import { casting } from '../magic/casting.ts';
import { abilityRoll } from './ability-roll.ts';
import { attack } from './attack.ts';
import { augment } from './augment.ts';
import { characteristicRoll } from './characteristic-roll.ts';
import { experience } from './experience.ts';
import { freeRoll } from './free-roll.ts';
import { inspiration } from './inspiration.ts';
import { opposedRoll } from './opposed-roll.ts';
import { rating } from './rating.ts';
import { reputationRoll } from './reputation-roll.ts';
import { resistanceRoll } from './resistance-roll.ts';

/** Every procedure that a RuneQuest character can have under way. */
export const procedures: readonly Procedure[] = [
  abilityRoll,
  characteristicRoll,
  opposedRoll,
  resistanceRoll,
  reputationRoll,
  attack,
  freeRoll,
  casting,
  augment,
  inspiration,
  experience,
  rating,
  taboo,
  gaining,
  aftermath,
  manifestation,
  resistance,
  feature,
  fright,
  frightResistance,
  atonement,
  atonementWeek,
];
