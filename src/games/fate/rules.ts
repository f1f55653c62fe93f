import { type CharacterEvent, characterModel } from '#engine/character.ts';
import { extend } from '#engine/model.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import type { Rules } from '#engine/rules.ts';
import { type Table, type TableEvent, tableModel } from '#engine/table.ts';
import { describe } from './describe.ts';
import { type SheetEvent, sheetEvents } from './events.ts';
import { claim, evolve, followMove } from './fold.ts';
import { blankSheet, type FateSheet } from './state.ts';
import { tell } from './wording.ts';

export type FateEvent = CharacterEvent | SheetEvent;

export const rules: Rules<FateSheet, FateEvent, Table, TableEvent> = {
  character: extend(characterModel, blankSheet, { ...sheetEvents, evolve, react: followMove, tell, claim }),
  table: tableModel(numberedDays, []),
  calendar: numberedDays,
  houseRules: [],
  describe,
};
