import * as v from 'valibot';
import { withEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Fight, fightModel } from '#engine/fight.ts';
import { extend, type Model } from '#engine/model.ts';
import { exchangeSchema } from './events.ts';
import { tellExchange, UNNAMED_WEAPON } from './wording.ts';
import { LOOKS } from './wounds.ts';

// What everyone can see of a RuneQuest fight. It holds no rating, no hit point and no armour.

const fighter = v.string();
/** From 1, within the fight. */
const round = integer;

const sightingSchema = v.object({
  look: v.picklist(LOOKS),
  /** When it acts, unless it declares something. */
  ranks: v.array(integer),
  /** How many of the fighters have a higher DEX. */
  behind: integer,
  locations: v.array(v.string()),
});

const declarationSchema = v.object({ round, ranks: v.array(integer), what: v.string() });

export type Sighting = v.InferOutput<typeof sightingSchema>;
export type Declaration = v.InferOutput<typeof declarationSchema>;

export interface Melee extends Fight {
  readonly sightings: ReadonlyMap<string, Sighting>;
  readonly declarations: ReadonlyMap<string, Declaration>;
  /** The last round in which each attacked or cast a spell. */
  readonly actedIn: ReadonlyMap<string, number>;
}

const meleeEvents = family(
  event('melee.sighted', { fighter, sighting: sightingSchema }),
  event('melee.declared', { fighter, declaration: declarationSchema }),
  event('melee.attack-made', {
    round,
    fighter,
    target: v.optional(fighter),
    weapon: v.string(),
    ...exchangeSchema.entries,
  }),
  event('melee.blow-landed', { round, fighter, location: v.optional(v.string()), wounds: v.boolean() }),
  event('melee.spell-cast', { round, fighter, target: v.optional(fighter) }),
  event('melee.round-ended', { round }),
);

export type MeleeEvent = EventOf<typeof meleeEvents>;

function evolve(melee: Melee, event: MeleeEvent): Melee {
  if (event.type === 'melee.sighted')
    return { ...melee, sightings: withEntry(melee.sightings, event.fighter, event.sighting) };
  if (event.type === 'melee.attack-made' || event.type === 'melee.spell-cast')
    return { ...melee, actedIn: withEntry(melee.actedIn, event.fighter, event.round) };
  if (event.type !== 'melee.declared') return melee;
  return { ...melee, declarations: withEntry(melee.declarations, event.fighter, event.declaration) };
}

function tell(event: MeleeEvent): string {
  if (event.type !== 'melee.declared') return '';
  const { what, ranks } = event.declaration;
  return `${what}, at strike rank ${ranks.join(' and ')}.`;
}

export const melee: Model<Melee> = extend(
  fightModel,
  { sightings: new Map(), declarations: new Map(), actedIn: new Map() } as Omit<Melee, keyof Fight>,
  { ...meleeEvents, evolve, tell, footprint: () => [] },
);

/** One line of the fight's story. Each phone knows the fighters by its own names for them. */
export function recount(event: MeleeEvent, nameOf: (fighter: string) => string): string | undefined {
  if (event.type === 'melee.attack-made') {
    const target = event.target ? ` ${nameOf(event.target)}` : '';
    const weapon = event.weapon === UNNAMED_WEAPON ? '' : ` with ${event.weapon}`;
    return `${nameOf(event.fighter)} attacks${target}${weapon}: ${tellExchange(event)}.`;
  }
  if (event.type === 'melee.spell-cast')
    return `${nameOf(event.fighter)} casts a spell${event.target && event.target !== event.fighter ? ` on ${nameOf(event.target)}` : ''}.`;
  if (event.type !== 'melee.blow-landed') return undefined;
  const [name, location] = [nameOf(event.fighter), event.location?.toLowerCase()];
  if (!location) return `Nothing gets through to ${name}.`;
  return event.wounds ? `${name} is wounded in the ${location}.` : `${name} is hit on the ${location}, and not hurt.`;
}
