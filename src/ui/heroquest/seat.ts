import type { HeroEvent, HeroTable } from '#games/heroquest/rules.ts';
import type { HeroSheet } from '#games/heroquest/state.ts';
import { type Seat, useSeat } from '../shell/seat.ts';

export type HeroSeat = Seat<HeroSheet, HeroTable, HeroEvent>;

export const useHeroSeat: () => HeroSeat = useSeat;
