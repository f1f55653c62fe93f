import type { RqgEvent, RqgSheet, RqgTable } from '#games/rqg/rules.ts';
import { type Seat, useSeat } from '../shell/seat.ts';

export type RqgSeat = Seat<RqgSheet, RqgTable, RqgEvent>;

export const useRqgSeat: () => RqgSeat = useSeat;
