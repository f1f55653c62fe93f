import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import type { Context, Happening } from '#engine/world.ts';
import type { BodilyEvent } from '../combat/define.ts';
import type { CombatSheet } from '../combat/state.ts';
import type { OwningSheet, PossessionEvent } from '../possessions/layer.ts';

type Sheet = CombatSheet & OwningSheet;
type Event = BodilyEvent | PossessionEvent;

export type CreationContext<Input = unknown, Memo = unknown> = Context<Sheet, Table, Input, Memo>;
export type CreationHappening = Happening<Event, TableEvent>;

export const { procedure } = definersFor<Sheet, Event, Table, TableEvent>();
