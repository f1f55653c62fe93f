import type { CharacterEvent } from '#engine/character.ts';
import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import type { Context, Happening, World } from '#engine/world.ts';
import type { EditEvent } from './editables.ts';
import type { CoreEvent } from './events.ts';
import type { ParticularEvent } from './particulars.ts';
import type { PointEvent } from './points.ts';
import type { RqgSheet } from './state.ts';

export type RqgEvent = CharacterEvent | CoreEvent | ParticularEvent | PointEvent;
export type RqgWorld = World<RqgSheet>;
export type RqgContext<Input = unknown, Memo = unknown> = Context<RqgSheet, Table, Input, Memo>;
export type RqgHappening = Happening<RqgEvent, TableEvent>;

export const { procedure, sharedStep, command, tableCommand, onChange, supply } = definersFor<
  RqgSheet,
  RqgEvent,
  Table,
  TableEvent | EditEvent
>();
