import { extend } from '../model.ts';
import type { Rules } from '../rules.ts';
import { type CharacterEvent, characterModel } from '../table/character.ts';
import { numberedDays } from '../table/numbered-days.ts';
import { type Table, type TableEvent, tableModel } from '../table/table.ts';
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
