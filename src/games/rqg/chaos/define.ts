import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import type { Context, Happening, World } from '#engine/world.ts';
import type { RqgEvent } from '../core/define.ts';
import type { ChaosEvent } from './events.ts';
import type { ChaosSheet } from './state.ts';
import type { ChaosLists, ListEvent } from './table.ts';

export type ChaosSheetEvent = RqgEvent | ChaosEvent;
export type ChaosTable = Table & ChaosLists;
export type ChaosWorld = World<ChaosSheet, ChaosTable>;
export type ChaosContext<Input = unknown, Memo = unknown> = Context<ChaosSheet, ChaosTable, Input, Memo>;
export type ChaosHappening = Happening<ChaosSheetEvent, TableEvent | ListEvent>;

export const { procedure, sharedStep, errand, command, tableCommand, on, supply } = definersFor<
  ChaosSheet,
  ChaosSheetEvent,
  ChaosTable,
  TableEvent | ListEvent
>();
