import * as v from 'valibot';
import { type EventOf, event, family } from '#engine/events.ts';
import type { Layer } from '#engine/model.ts';

/** How a character has been rolling, so that the next roll opens on the same. */
export interface RecentDice {
  /** Newest first. */
  readonly recentDice: readonly string[];
  readonly rollsUnder: boolean;
}

export const noRecentDice: RecentDice = { recentDice: ['2D6'], rollsUnder: false };

const diceEvents = family(event('own.dice-used', { dice: v.string(), isUnder: v.boolean() }, { ignorable: true }));

export type DiceUsed = EventOf<typeof diceEvents>;

const KEPT = 6;

export const recentDiceLayer: Layer<RecentDice, DiceUsed> = {
  ...diceEvents,
  evolve: (sheet, { dice, isUnder }) => ({
    ...sheet,
    recentDice: [...new Set([dice, ...sheet.recentDice])].slice(0, KEPT),
    rollsUnder: isUnder,
  }),
  tell: () => '',
  footprint: () => [],
};
