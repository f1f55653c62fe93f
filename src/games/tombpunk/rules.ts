import { type CharacterEvent, characterModel } from '#engine/character.ts';
import { extend } from '#engine/model.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import type { Rules } from '#engine/rules.ts';
import { consequences } from './changes.ts';
import { describe } from './describe.ts';
import { type SheetEvent, sheetEvents } from './events.ts';
import { claim, evolve, followMove } from './fold.ts';
import { blankSheet, type TombpunkSheet } from './state.ts';
import { HOUSE_RULES, type TombpunkTable, type TombpunkTableEvent, table } from './table.ts';
import { tell } from './wording.ts';

export type TombpunkEvent = CharacterEvent | SheetEvent;

export const rules: Rules<TombpunkSheet, TombpunkEvent, TombpunkTable, TombpunkTableEvent> = {
  character: extend(characterModel, blankSheet, { ...sheetEvents, evolve, react: followMove, tell, claim }),
  table,
  calendar: numberedDays,
  houseRules: HOUSE_RULES,
  describe,
  consequences,
};
