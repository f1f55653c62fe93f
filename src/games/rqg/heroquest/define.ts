import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import type { Context, Happening, World } from '#engine/world.ts';
import type { ChaosSheetEvent } from '../chaos/define.ts';
import type { Blood, BloodEvent } from './blood.ts';
import type { OwnEvent } from './events.ts';
import type { Party, PartyEvent } from './party.ts';
import type { HeroSheet } from './state.ts';

export type HeroEvent = ChaosSheetEvent | OwnEvent;
export type HeroTable = Table & Blood & Party;
export type HeroWorld = World<HeroSheet, HeroTable>;
export type HeroContext<Input = unknown, Memo = unknown> = Context<HeroSheet, HeroTable, Input, Memo>;
export type HeroHappening = Happening<HeroEvent, TableEvent | BloodEvent | PartyEvent>;

export const { procedure, sharedStep, errand, command, tableCommand, onChange, supply } = definersFor<
  HeroSheet,
  HeroEvent,
  HeroTable,
  TableEvent | BloodEvent | PartyEvent
>();
