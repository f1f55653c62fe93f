import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import type { Context } from '#engine/world.ts';
import type { RqgEvent } from '../core/define.ts';
import type { RqgSheet } from '../core/state.ts';
import type { RecipeBook, RecipeEvent } from './recipes.ts';

export type MagicTable = Table & RecipeBook;
export type MagicContext<Input = unknown, Memo = unknown> = Context<RqgSheet, MagicTable, Input, Memo>;

export const { procedure, command, tableCommand } = definersFor<
  RqgSheet,
  RqgEvent,
  MagicTable,
  TableEvent | RecipeEvent
>();
