import { type CharacterEvent, characterModel } from '#engine/character.ts';
import { extend } from '#engine/model.ts';
import type { Rules } from '#engine/rules.ts';
import { type Table, type TableEvent, tableModel } from '#engine/table.ts';
import { type ChaosEvent, chaosEvents } from './chaos/events.ts';
import { claimChaos, evolveChaos, followCore } from './chaos/fold.ts';
import { blankChaos, type ChaosSheet } from './chaos/state.ts';
import { type ChaosLists, type ListEvent, listsLayer, startingLists } from './chaos/table.ts';
import { tellChaos } from './chaos/wording.ts';
import { calendar } from './core/calendar.ts';
import { type CoreEvent, coreEvents } from './core/events.ts';
import { claimCore, evolveCore, followMove } from './core/fold.ts';
import { HOUSE_RULES } from './core/house-rules.ts';
import { blankParticulars, type ParticularEvent, type Particulars, particularsLayer } from './core/particulars.ts';
import { blankPoints, keepPointsLeft, type PointEvent, type Points, pointsLayer } from './core/points.ts';
import { blankCore } from './core/state.ts';
import { tellCore } from './core/wording.ts';
import { blankRecipes, type RecipeBook, type RecipeEvent, recipesLayer } from './magic/recipes.ts';

export type RqgSheet = ChaosSheet & Particulars & Points;
export type RqgEvent = CharacterEvent | CoreEvent | ParticularEvent | PointEvent | ChaosEvent;
export type RqgTable = Table & ChaosLists & RecipeBook;
export type RqgTableEvent = TableEvent | ListEvent | RecipeEvent;

const core = extend(characterModel, blankCore, {
  ...coreEvents,
  evolve: evolveCore,
  react: followMove,
  tell: tellCore,
  claim: claimCore,
});

const chaos = extend(core, blankChaos, {
  ...chaosEvents,
  evolve: evolveChaos,
  react: followCore,
  tell: tellChaos,
  claim: claimChaos,
});

export const rules: Rules<RqgSheet, RqgEvent, RqgTable, RqgTableEvent> = {
  character: extend(extend(chaos, blankParticulars, particularsLayer), blankPoints, pointsLayer),
  table: extend(extend(tableModel(calendar, HOUSE_RULES), startingLists, listsLayer), blankRecipes, recipesLayer),
  calendar,
  houseRules: HOUSE_RULES,
  consequences: keepPointsLeft,
};
