import * as v from 'valibot';
import { type EventOf, event, family, integer, upcast } from '#engine/events.ts';
import { message } from '#engine/message.ts';
import { SCORES } from './scores.ts';
import type { Mark } from './state.ts';
import { aftereffect, HANDS, mark } from './state.ts';
import { turn } from './table.ts';

const score = v.picklist(SCORES);
const id = v.string();

export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;

/** Version 1 named a lost hand only in a sentence. */
function withHand(old: Mark): Mark {
  const hand = old.kind === 'one-handed' && HANDS.find((each) => old.note === `The ${each} is a stump.`);
  return hand ? { ...old, note: undefined, hand } : old;
}

/** What a spell can do to anyone, with a sheet or without. */
const afflictions = [
  event('tombpunk.score-changed', { score, by: integer, from: v.optional(integer) }),
  event('tombpunk.marked', { mark }, { earlier: [upcast({ mark }, (old) => ({ mark: withHand(old.mark) }))] }),
  event('tombpunk.teleported', { yards: integer, direction: v.picklist(DIRECTIONS) }),
  event('tombpunk.died', {}),
  event('tombpunk.death-refused', {}),
  event('tombpunk.aftereffect-began', { aftereffect }),
] as const;

const affliction = v.variant('type', afflictions);

export const sheetEvents = family(
  ...afflictions,
  event('tombpunk.stranger-afflicted', { who: v.string(), affliction }),
  event('tombpunk.score-set', { score, from: v.optional(integer), to: integer }),
  event('tombpunk.mark-lifted', { mark }),
  event('tombpunk.revived', {}),
  event('tombpunk.spell-cast', { works: v.boolean() }),
  event('tombpunk.spell-went-awry', { upTo: v.optional(integer) }),
  event('tombpunk.chaos-struck', { row: integer }),
  /** Another's spell went awry, and its row fell on this character. */
  event('tombpunk.chaos-reached', { row: integer }, { ignorable: true }),
  event('tombpunk.action-taken', { id, left: integer }),
  event('tombpunk.acid-burnt', { id, on: turn, burn: integer, damage: integer }),
  event('tombpunk.talons-fed', { id, kill: integer }),
  event('tombpunk.aftereffect-ended', { id, how: message }),
);

export type Affliction = v.InferOutput<typeof affliction>;
export type SheetEvent = EventOf<typeof sheetEvents>;
