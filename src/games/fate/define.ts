import type { CharacterEvent } from '#engine/character.ts';
import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import type { Happening, World } from '#engine/world.ts';
import type { SheetEvent } from './events.ts';
import type { FateSheet } from './state.ts';

export type FateEvent = CharacterEvent | SheetEvent;
export type FateWorld = World<FateSheet>;
export type FateHappening = Happening<FateEvent, TableEvent>;

export const { procedure, sharedStep, errand, command } = definersFor<FateSheet, FateEvent, Table, TableEvent>();
