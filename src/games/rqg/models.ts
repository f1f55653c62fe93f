import type { Models } from '#engine/game.ts';
import type { Layer, Model } from '#engine/model.ts';
import { beside, extend } from '#engine/model.ts';
import { leavingNotes } from '#engine/notebook.ts';
import type { HouseRule, Table } from '#engine/table.ts';
import { tableModel } from '#engine/table.ts';
import { consequenceOf } from './chaos/consequences.ts';
import { chaosEvents } from './chaos/events.ts';
import { claimChaos, evolveChaos, followCore } from './chaos/fold.ts';
import { chaosFootprint, taintFootprint } from './chaos/footprint.ts';
import { POW_TEST_ALWAYS, SUCCESS_ROLLS_SOUL_DICE, TABOO_MANIFESTS } from './chaos/house-rules.ts';
import { blankChaos } from './chaos/state.ts';
import { listsLayer, startingLists } from './chaos/table.ts';
import { tellChaos } from './chaos/wording.ts';
import { CRITICAL_ROLLS_BONUS } from './combat/damage.ts';
import type { CombatEvent } from './combat/events.ts';
import { combatEvents } from './combat/events.ts';
import { melee } from './combat/fight.ts';
import { claimCombat, evolveCombat, followArms } from './combat/fold.ts';
import { combatFootprint } from './combat/footprint.ts';
import type { CombatSheet } from './combat/state.ts';
import { unhurt } from './combat/state.ts';

import { tellCombat } from './combat/wording.ts';
import { calendar } from './core/calendar.ts';
import type { RqgEvent } from './core/define.ts';
import { editsLayer, unedited } from './core/editables.ts';
import { EXCESS_SPARES_HIGHEST } from './core/house-rules.ts';
import { adventurer } from './core/model.ts';
import { bloodLayer } from './heroquest/blood.ts';
import type { HeroEvent } from './heroquest/define.ts';
import { heroEvents } from './heroquest/events.ts';
import { claimHero, evolveHero, followSheet } from './heroquest/fold.ts';
import { heroFootprint } from './heroquest/footprint.ts';
import { MUST_SUCCEED } from './heroquest/house-rules.ts';
import { partyLayer } from './heroquest/party.ts';
import type { HeroSheet } from './heroquest/state.ts';
import { blankHero } from './heroquest/state.ts';
import { tellHero } from './heroquest/wording.ts';
import type { MagicEvent } from './magic/events.ts';
import { magicLayer, powUnchecked } from './magic/events.ts';
import { NO_CASTING_ROLL } from './magic/house-rules.ts';
import { blankRecipes, recipesLayer } from './magic/recipes.ts';
import { spellFootprint } from './magic/spells.ts';
import { withRqgPackModels } from './packs/models.ts';
import { type PinEvent, type Pins, pinsLayer, unpinned } from './pins/layer.ts';
import type { OwningSheet, PossessionEvent } from './possessions/layer.ts';
import { emptyHanded, possessionsLayer } from './possessions/layer.ts';
import type { SeasonEvent } from './seasons/layer.ts';
import { seasonLayer } from './seasons/layer.ts';
import { NOTHING_RETURNS } from './seasons/rest.ts';
import type { SeasonSheet } from './seasons/state.ts';
import { unrested } from './seasons/state.ts';
import { withJourneys } from './stations/journeys.ts';
import { withPlans } from './stations/plans.ts';
import { withTrials } from './stations/trials.ts';

// A RuneQuest thread holds the events of every module, each laid over those that it builds on.

export const houseRules: readonly HouseRule[] = [
  EXCESS_SPARES_HIGHEST,
  CRITICAL_ROLLS_BONUS,
  NO_CASTING_ROLL,
  NOTHING_RETURNS,
  TABOO_MANIFESTS,
  SUCCESS_ROLLS_SOUL_DICE,
  POW_TEST_ALWAYS,
  MUST_SUCCEED,
];

const tainted = extend(adventurer, blankChaos, {
  ...chaosEvents,
  evolve: evolveChaos,
  react: followCore,
  tell: tellChaos,
  claim: claimChaos,
  footprint: chaosFootprint,
  footprintBelow: (event) => [...taintFootprint(event), ...spellFootprint(event)],
});

const heroic: Model<HeroSheet, HeroEvent> = extend(
  tainted,
  { hero: blankHero },
  {
    ...heroEvents,
    evolve: evolveHero,
    react: followSheet,
    tell: tellHero,
    claim: claimHero,
    footprint: heroFootprint,
  },
);

export type WholeSheet = HeroSheet & SeasonSheet & OwningSheet & Pins;
export type SheetEvent = HeroEvent | CombatEvent | MagicEvent | SeasonEvent | PossessionEvent | PinEvent;

const combatLayer: Layer<CombatSheet, CombatEvent, RqgEvent> = {
  ...combatEvents,
  evolve: evolveCombat,
  react: followArms,
  tell: tellCombat,
  claim: claimCombat,
  footprint: combatFootprint,
};

const caster = beside(beside(heroic, unhurt, combatLayer), powUnchecked, magicLayer);

export const character: Model<WholeSheet, SheetEvent> = beside(
  beside(beside(caster, unrested, seasonLayer), emptyHanded, possessionsLayer),
  unpinned,
  pinsLayer,
);

const withLists = extend(
  extend(tableModel(calendar, houseRules), startingLists, listsLayer),
  blankRecipes,
  recipesLayer,
);

export const table: Model<Table> = extend(
  extend(extend(withLists, unedited, editsLayer), { spiritBlood: 0 }, bloodLayer()),
  { partyOpted: false },
  partyLayer(),
);

export const models: Models = withRqgPackModels({
  character: leavingNotes(withTrials(withPlans(character)), consequenceOf),
  table: withJourneys(table),
  fight: melee,
});
