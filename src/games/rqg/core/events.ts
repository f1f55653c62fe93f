import * as v from 'valibot';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { message } from '#engine/message.ts';
import { CATEGORIES, CHARACTERISTICS } from './characteristics.ts';
import { effectSchema } from './effects.ts';
import { WINNERS } from './levels.ts';

const ability = v.string();
const category = v.picklist(CATEGORIES);

// `from` is the value that the writer saw. Only history reads it.
export const coreEvents = family(
  event('rqg.characteristic-set', { name: v.picklist(CHARACTERISTICS), from: v.optional(integer), to: integer }),
  event('rqg.rating-set', { ability, kind: v.picklist(['rune', 'passion']), from: v.optional(integer), to: integer }),
  event('rqg.skill-set', { ability, category, from: v.optional(integer), to: integer }),
  event('rqg.skill-built', { ability, category, base: integer, experience: integer }),
  event('rqg.rating-changed', { ability, kind: v.picklist(['rune', 'passion', 'skill']), from: integer, by: integer }),
  event('rqg.ability-renamed', { from: ability, to: ability }),
  event('rqg.ability-removed', { ability, from: integer }),
  event('rqg.check-set', { ability, checked: v.boolean() }),
  /** Earned again in someone else's run, so it outlasts an Undo of the roll that earned it first. */
  event('rqg.check-kept', { ability }, { ignorable: true }),
  event('rqg.experience-rolled', { ability, earlier: integer, learned: v.boolean() }),
  event('rqg.effect-began', { effect: effectSchema }),
  event('rqg.effect-ended', { id: v.string(), name: message }),
  event('rqg.inspiration-tried', { scene: integer }),
  event('rqg.opposition-settled', { first: v.string(), second: v.string(), winner: v.picklist(WINNERS) }),
  event('rqg.resistance-settled', { overcome: v.boolean() }),
  event('rqg.damage-rolled', { weapon: v.string(), damage: integer }),
);

export type CoreEvent = EventOf<typeof coreEvents>;
