import type { FateEvent } from '#games/fate/rules.ts';
import type { FateSheet } from '#games/fate/state.ts';
import type { Table } from '#games/table/table.ts';
import { type Seat, useSeat } from '../shell/seat.ts';

export type FateSeat = Seat<FateSheet, Table, FateEvent>;

export const useFateSeat: () => FateSeat = useSeat;
