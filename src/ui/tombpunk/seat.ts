import type { TombpunkEvent } from '#games/tombpunk/rules.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import type { TombpunkTable } from '#games/tombpunk/table.ts';
import { type Seat, useSeat } from '../shell/seat.ts';

export type TombpunkSeat = Seat<TombpunkSheet, TombpunkTable, TombpunkEvent>;

export const useTombpunkSeat: () => TombpunkSeat = useSeat;
