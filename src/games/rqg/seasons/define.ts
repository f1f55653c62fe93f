import { definersFor } from '#engine/define.ts';
import type { TableEvent } from '#engine/table.ts';
import type { World } from '#engine/world.ts';
import type { CasterEvent, MagicTable } from '../magic/define.ts';
import type { SeasonEvent } from './layer.ts';
import type { SeasonSheet } from './state.ts';

export type SeasonWorld = World<SeasonSheet, MagicTable>;
export type RestEvent = CasterEvent | SeasonEvent;

export const { command, on } = definersFor<SeasonSheet, RestEvent, MagicTable, TableEvent>();
