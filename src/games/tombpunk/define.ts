import type { CharacterEvent } from '#engine/character.ts';
import { definersFor } from '#engine/define.ts';
import type { Context, Happening, World } from '#engine/world.ts';
import type { SheetEvent } from './events.ts';
import type { TombpunkSheet } from './state.ts';
import type { TombpunkTable, TombpunkTableEvent } from './table.ts';

export type TombpunkEvent = CharacterEvent | SheetEvent;
export type TombpunkWorld = World<TombpunkSheet, TombpunkTable>;
export type TombpunkContext<Input = unknown, Memo = unknown> = Context<TombpunkSheet, TombpunkTable, Input, Memo>;
export type TombpunkHappening = Happening<TombpunkEvent, TombpunkTableEvent>;

export const { procedure, sharedStep, errand, command, tableCommand, onChange } = definersFor<
  TombpunkSheet,
  TombpunkEvent,
  TombpunkTable,
  TombpunkTableEvent
>();
