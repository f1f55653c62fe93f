import * as v from 'valibot';
import { withEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Fight, fightModel } from '#engine/fight.ts';
import { extend, type Model } from '#engine/model.ts';
import { exchangeSchema, mayAlso } from './events.ts';
import { MAY_ALSO, tellExchange, UNNAMED_WEAPON } from './wording.ts';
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
  /** The last round in which each attacked, cast a spell or gave First Aid, and how many times. */
  readonly actedIn: ReadonlyMap<string, { readonly round: number; readonly acts: number }>;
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
  /** `damage` is as it was rolled, before any parry and armour. */
  event('melee.blow-landed', {
    round,
    fighter,
    location: v.optional(v.string()),
    wounds: v.boolean(),
    damage: v.optional(integer),
    leaves: v.optional(v.picklist(['useless', 'maimed', 'down', 'dead'])),
    mayAlso,
  }),
  event('melee.spell-cast', { round, fighter, target: v.optional(fighter), hasFailed: v.optional(v.boolean()) }),
  event(
    'melee.aid-given',
    { round, fighter, target: v.optional(fighter), hasFailed: v.boolean() },
    { ignorable: true },
  ),
  /** `by` is the player who ended it, if the gamemaster did not. */
  event('melee.round-ended', { round, by: v.optional(v.string()) }),
);

export type MeleeEvent = EventOf<typeof meleeEvents>;

export function actsOf({ actedIn }: Melee, fighter: string, round: number): number {
  const last = actedIn.get(fighter);
  return last?.round === round ? last.acts : 0;
}

function evolve(melee: Melee, event: MeleeEvent): Melee {
  if (event.type === 'melee.sighted')
    return { ...melee, sightings: withEntry(melee.sightings, event.fighter, event.sighting) };
  if (event.type === 'melee.attack-made' || event.type === 'melee.spell-cast' || event.type === 'melee.aid-given') {
    const acts = actsOf(melee, event.fighter, event.round) + 1;
    return { ...melee, actedIn: withEntry(melee.actedIn, event.fighter, { round: event.round, acts }) };
  }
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

const LEFT = { useless: ', which is useless', maimed: ', which is maimed', down: ', and is down', dead: ', and dies' };

function recountBlow(event: Extract<MeleeEvent, { type: 'melee.blow-landed' }>, name: string): string {
  const [{ wounds, damage, leaves, mayAlso }, location] = [event, event.location?.toLowerCase()];
  const blow = damage === undefined ? 'a blow' : `a blow of ${damage}`;
  if (!location) return `${name} stops ${blow}.`;
  if (!wounds) return `${name} takes ${blow} on the ${location}, and is not hurt.`;
  const also = mayAlso && leaves !== 'dead' ? MAY_ALSO[mayAlso] : '';
  return `${name} is wounded${damage === undefined ? '' : ` by ${blow}`} in the ${location}${leaves ? LEFT[leaves] : ''}.${also}`;
}

/** One line of the fight's story. Each phone knows the fighters by its own names for them, and only the spells of its own. */
export function recount(event: MeleeEvent, nameOf: (fighter: string) => string, spell = 'a spell'): string | undefined {
  if (event.type === 'melee.attack-made') {
    const target = event.target ? ` ${nameOf(event.target)}` : '';
    const weapon = event.weapon === UNNAMED_WEAPON ? '' : ` with ${event.weapon}`;
    return `${nameOf(event.fighter)} attacks${target}${weapon}: ${tellExchange(event)}.`;
  }
  if (event.type === 'melee.spell-cast' || event.type === 'melee.aid-given') {
    const { fighter, target, hasFailed } = event;
    const [verb, what, on] = event.type === 'melee.spell-cast' ? ['cast', spell, 'on'] : ['give', 'First Aid', 'to'];
    const whom = target && target !== fighter ? ` ${on} ${nameOf(target)}` : '';
    return `${nameOf(fighter)} ${hasFailed ? `fails to ${verb}` : `${verb}s`} ${what}${whom}.`;
  }
  if (event.type === 'melee.round-ended') return event.by && `${event.by} ended the round.`;
  return event.type === 'melee.blow-landed' ? recountBlow(event, nameOf(event.fighter)) : undefined;
}
