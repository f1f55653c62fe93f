import type { Identifying } from '#engine/identity.ts';
import { isDead } from './combat/wounds.ts';
import { highestFirst, namesOf } from './core/abilities.ts';
import { glyphOf } from './core/glyphs.ts';
import { CHAOS } from './core/runes.ts';
import type { WholeSheet } from './models.ts';

export const identity: Identifying = {
  calling: { label: 'Cult', of: ({ cults }: WholeSheet) => [...cults.keys()] },
  emblem: {
    label: 'Leading Rune',
    // A taint may be a secret from the neighbours at the table, so Chaos leads only by choice, or alone.
    of: (sheet: WholeSheet) =>
      highestFirst(sheet, namesOf(sheet, 'rune')).sort((a, b) => Number(a === CHAOS) - Number(b === CHAOS)),
    pathOf: glyphOf,
  },
  endOf: (sheet: WholeSheet, table) => (isDead({ sheet, table }) ? 'is dead' : undefined),
};
