import * as v from 'valibot';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { CHARACTERISTICS } from '../core/characteristics.ts';
import { LEVELS } from '../core/levels.ts';
import { locationSchema } from './bodies.ts';

export const CONDITIONS = ['dead', 'dying', 'unconscious', 'shock', 'bleeding', 'cannot act', 'fallen'] as const;
export const DEFENCES = ['parry', 'dodge', 'none'] as const;

export type Condition = (typeof CONDITIONS)[number];
export type Defence = (typeof DEFENCES)[number];

const [id, location, weapon] = [v.string(), v.string(), v.string()];
const terms = v.pipe(v.array(v.object({ label: v.string(), value: integer })), v.readonly());

/** How the two rolls of an attack came out. */
export const exchangeSchema = v.object({
  level: v.picklist(LEVELS),
  defence: v.picklist(DEFENCES),
  against: v.picklist(LEVELS),
  isMissile: v.optional(v.boolean()),
});

export type Exchange = v.InferOutput<typeof exchangeSchema>;

/** What a special blow leaves to the table. */
export const mayAlso = v.optional(v.picklist(['stun', 'stick']));

export const combatEvents = family(
  event('combat.body-set', { body: v.pipe(v.array(locationSchema), v.minLength(1), v.readonly()) }),
  event('combat.dice-set', { dice: v.record(v.picklist(CHARACTERISTICS), v.string()) }),
  event('combat.attacked', {
    weapon,
    target: v.optional(id),
    targetName: v.optional(v.string()),
    ...exchangeSchema.entries,
  }),
  /** `terms` add up to the damage. */
  event('combat.damage-dealt', { weapon, damage: integer, terms, mayAlso }),
  event('combat.location-rolled', { location }),
  event('combat.defended', { fight: v.string(), round: integer }),
  event('combat.parried', { weapon, damage: integer, stopped: integer }),
  event('combat.weapon-worn', { weapon, from: integer, by: integer }),
  event('combat.weapon-mended', { weapon, lost: integer, of: integer }),
  /** `armour` is left out for a blow that ignores it. */
  event('combat.struck', { location, damage: integer, armour: v.optional(terms) }),
  /** `full` is the location's hit points as the writer saw them. Only history reads `left`, `total` and `leaves`. */
  event('combat.wounded', {
    id,
    location,
    damage: integer,
    full: integer,
    isLimb: v.boolean(),
    left: integer,
    total: integer,
    leaves: v.array(v.picklist(CONDITIONS)),
  }),
  event('combat.healed', { id, location, from: integer, by: integer }),
  /** How healing has left things, for history alone. */
  event('combat.rallied', { total: integer, ended: v.array(v.picklist(CONDITIONS)) }),
  event('combat.wound-corrected', { id, location, points: integer }),
  event('combat.aided', { id, location }),
  event('combat.stanched', { location }),
  event('combat.mended', { location }),
  event('combat.peril-began', { round: integer }),
  event('combat.round-endured', { fight: v.string(), round: integer, bled: integer }),
  event('combat.died', {}),
  event('combat.revived', {}),
  event('combat.fumbled', { id, weapon }),
  /** `round` is the table's, if a fight is under way. */
  event('combat.fumble-told', { id, text: v.string(), round: v.optional(integer) }),
);

export type CombatEvent = EventOf<typeof combatEvents>;
export type EventNamed<Type> = Extract<CombatEvent, { type: Type }>;
