import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import type { Context, Happening, Opening, TableWorld, World } from '#engine/world.ts';
import type { RqgEvent } from '../core/define.ts';
import type { CombatEvent } from './events.ts';
import type { CombatSheet } from './state.ts';

export type CombatTable = Table;
export type BodilyEvent = RqgEvent | CombatEvent;
/** The table's world, or a character's. */
export type Battlefield = TableWorld<CombatSheet, CombatTable> & { readonly sheet?: CombatSheet };
export type CombatWorld = World<CombatSheet, CombatTable>;
export type CombatOpening<Input = unknown> = Opening<CombatSheet, CombatTable, Input>;
export type CombatContext<Input = unknown, Memo = unknown> = Context<CombatSheet, CombatTable, Input, Memo>;
export type CombatHappening = Happening<BodilyEvent, TableEvent>;

export const { procedure, command, tableCommand, screenCommand, errand, on, onChange, supply } = definersFor<
  CombatSheet,
  BodilyEvent,
  CombatTable,
  TableEvent
>();
