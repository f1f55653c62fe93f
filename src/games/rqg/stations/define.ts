import { definersFor } from '#engine/define.ts';
import type { TableEvent } from '#engine/table.ts';
import type { Context, Happening, World } from '#engine/world.ts';
import type { BloodEvent } from '../heroquest/blood.ts';
import type { HeroEvent, HeroTable } from '../heroquest/define.ts';
import type { HeroSheet } from '../heroquest/state.ts';
import type { JourneyEvent, Journeys } from './journeys.ts';
import type { PlanEvent, Plans } from './plans.ts';
import type { TrialEvent, Trials } from './trials.ts';

export type StationSheet = HeroSheet & Plans & Trials;
export type StationTable = HeroTable & Journeys;
type OnSheet = HeroEvent | PlanEvent | TrialEvent;
type OnTable = TableEvent | BloodEvent | JourneyEvent;

export type StationWorld = World<StationSheet, StationTable>;
export type StationContext<Input, Memo = unknown> = Context<StationSheet, StationTable, Input, Memo>;
export type StationHappening = Happening<OnSheet, OnTable>;

export const { procedure, command, on } = definersFor<StationSheet, OnSheet, StationTable, OnTable>();
