import { definersFor } from '#engine/define.ts';
import type { TableEvent } from '#engine/table.ts';
import type { Context, Happening, Opening, World } from '#engine/world.ts';
import type { BodilyEvent, CombatTable } from '../combat/define.ts';
import type { CombatSheet } from '../combat/state.ts';
import type { MagicEvent, PowCheck } from './events.ts';
import type { RecipeBook, RecipeEvent } from './recipes.ts';

export type MagicSheet = CombatSheet & PowCheck;
export type MagicTable = CombatTable & RecipeBook;
export type CasterEvent = BodilyEvent | MagicEvent;
export type MagicWorld = World<MagicSheet, MagicTable>;
export type MagicOpening<Input = unknown> = Opening<MagicSheet, MagicTable, Input>;
export type MagicContext<Input = unknown, Memo = unknown> = Context<MagicSheet, MagicTable, Input, Memo>;
export type MagicHappening = Happening<CasterEvent, TableEvent | RecipeEvent>;

export const { procedure, command, tableCommand, errand } = definersFor<
  MagicSheet,
  CasterEvent,
  MagicTable,
  TableEvent | RecipeEvent
>();
