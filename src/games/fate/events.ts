import * as v from 'valibot';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { message } from '#engine/message.ts';
import { ASPECT_KINDS, SLOTS, stunt, TRACKS } from './state.ts';

const text = v.string();
const aspect = v.string();
const track = v.picklist(TRACKS);
const set = { from: integer, to: integer };

export const sheetEvents = family(
  event('fate.aspect-written', { aspect, kind: v.picklist(ASPECT_KINDS), from: text, to: text }),
  event('fate.aspect-removed', { aspect, was: text }),
  event('fate.skill-set', { skill: text, ...set }),
  event('fate.stunt-set', { stunt }),
  event('fate.stunt-removed', { id: text, name: text }),
  event('fate.points-changed', { by: integer, from: integer, why: message, session: v.optional(integer) }),
  event('fate.points-set', set),
  event('fate.refresh-set', set),
  event('fate.stress-changed', { track, scene: integer, by: integer, from: integer }),
  /** `scene` is that of the hit, if it was taken from one. */
  event('fate.consequence-set', { slot: v.picklist(SLOTS), from: text, to: text, scene: v.optional(integer) }),
  event('fate.taken-out', { scene: v.optional(integer) }),
  event('fate.conceded', { scene: integer }),
  event('fate.compel-offered', { id: text, aspect: text, complication: text }),
  event('fate.compel-closed', { id: text, isWithdrawn: v.boolean() }),

  event('fate.stunt-used', { name: text }),
  event('fate.invoked', { aspect: text, reroll: v.boolean() }),
  event('fate.roll-stood', {
    total: integer,
    against: integer,
    result: v.picklist(['fail', 'tie', 'success', 'style']),
    atCost: v.boolean(),
  }),

  event('fate.marked', { cause: message, session: integer, from: integer }),
  event('fate.clock-set', set),
  event('fate.clock-emptied', { filling: integer }),
  /** `hasMarked`: corruption was marked in it, so the clock does not ease. */
  event('fate.session-attended', { session: integer, hasMarked: v.optional(v.boolean()) }, { ignorable: true }),
  event('fate.clean-session-ended', { table: text, session: integer, from: integer }),
  event('fate.aspect-corrupted', {
    aspect,
    id: text,
    from: text,
    to: text,
    benefit: text,
    overruled: v.optional(v.boolean()),
  }),
  event('fate.benefit-noted', { aspect, from: text, to: text }),
  event('fate.corruption-stunt-written', { stunt, when: v.picklist(['milestone', 'downtime', 'creation']) }),
  event('fate.aspect-redeemed', { aspect, corruption: text, from: text, to: text, by: text }),
  event('fate.sacrificed', { for: text }),
  event('fate.lost', {}),
  event('fate.returned', {}),
);

export type SheetEvent = EventOf<typeof sheetEvents>;
