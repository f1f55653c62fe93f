import type { Table } from '#engine/table.ts';
import { playsWith } from '#engine/table.ts';
import { ratingOf } from '../core/abilities.ts';
import { endOfWeek } from '../core/calendar.ts';
import { shift } from '../core/changes.ts';
import type { CoreEvent } from '../core/events.ts';
import { CHAOS } from '../core/runes.ts';
import { chaosOf } from './corruption.ts';
import type { ChaosEvent } from './events.ts';
import { POW_TEST_ALWAYS } from './house-rules.ts';
import type { ChaosSheet, Feature } from './state.ts';

const POW_TEST_FROM = 50;
const VANISHES_AT = 5;

export function hasFeatureFrom(sheet: ChaosSheet, source: Feature['source']): boolean {
  return [...sheet.features.values()].some((feature) => feature.source === source);
}

export function stillTestsPow(sheet: ChaosSheet, table: Table): boolean {
  return playsWith(table, POW_TEST_ALWAYS) || !hasFeatureFrom(sheet, 'pow-test');
}

interface Rising {
  readonly sheet: ChaosSheet;
  readonly table: Table;
  readonly run: string;
}

/** The POW test that is owed when Chaos has risen to this rating. */
export function owePowTest({ sheet, table, run }: Rising, to: number): ChaosEvent[] {
  return to >= POW_TEST_FROM && stillTestsPow(sheet, table) ? [{ type: 'chaos.pow-test-owed', id: run }] : [];
}

export function raiseChaos(rising: Rising, by: number): (CoreEvent | ChaosEvent)[] {
  return by > 0 ? [...shift(rising.sheet, CHAOS, by), ...owePowTest(rising, chaosOf(rising.sheet) + by)] : [];
}

/** What declaring a Chaotic Inspiration does, whatever the roll. */
export function shelter({ table }: { table: Table }): ChaosEvent {
  return { type: 'chaos.shelter-began', from: table.day, to: endOfWeek(table.day) };
}

export function wouldVanish(sheet: ChaosSheet, rune: string, loss: number): boolean {
  const rating = ratingOf(sheet, rune);
  return loss > 0 && rating > 0 && rating - loss <= VANISHES_AT;
}

/** A loss to resistance. The points are gone for good, so the opposite Rune does not rise. */
export function wearAway(sheet: ChaosSheet, rune: string, loss: number): (CoreEvent | ChaosEvent)[] {
  const lost = shift(sheet, rune, -loss);
  const from = Math.max(0, ratingOf(sheet, rune) - loss);
  return wouldVanish(sheet, rune, loss) ? [...lost, { type: 'chaos.rune-vanished', ability: rune, from }] : lost;
}
