import { isShared } from '#engine/shared-table.ts';
import type { Table } from '#engine/table.ts';
import { nextTie } from './corruption.ts';
import type { Atonement, ChaosSheet, Feature, Manifestation } from './state.ts';
import { stillTestsPow } from './taint.ts';

export type Due =
  | { readonly kind: 'pow-test'; readonly id: string }
  | { readonly kind: 'tie'; readonly tied: readonly string[] }
  | { readonly kind: 'manifestation'; readonly manifestation: Manifestation; readonly daysLeft: number }
  | { readonly kind: 'feature'; readonly feature: Feature }
  | { readonly kind: 'atonement'; readonly atonement: Atonement }
  | { readonly kind: 'date'; readonly day: number };

/** The day to which atonement has taken a character, while a shared table's date has yet to catch up. */
export function atonedAhead({ atonedThrough }: ChaosSheet, table: Table): number | undefined {
  return isShared(table) && atonedThrough !== undefined && atonedThrough > table.day ? atonedThrough : undefined;
}

/** What the Chaos rules are waiting for, most pressing first. Nothing here ever lapses by itself. */
export function dueOn(sheet: ChaosSheet, table: Table): Due[] {
  const due: Due[] = [];
  if (stillTestsPow(sheet, table)) for (const id of sheet.powTests) due.push({ kind: 'pow-test', id });
  const tied = nextTie(sheet);
  if (tied.length > 0) due.push({ kind: 'tie', tied });
  for (const manifestation of [...sheet.manifestations.values()].sort((a, b) => a.deadline - b.deadline)) {
    due.push({ kind: 'manifestation', manifestation, daysLeft: manifestation.deadline - table.day });
  }
  for (const feature of sheet.features.values()) if (feature.text === undefined) due.push({ kind: 'feature', feature });
  if (sheet.atonement) due.push({ kind: 'atonement', atonement: sheet.atonement });
  const day = atonedAhead(sheet, table);
  if (day !== undefined) due.push({ kind: 'date', day });
  return due;
}
