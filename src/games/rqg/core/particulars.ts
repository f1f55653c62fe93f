import * as v from 'valibot';
import type { CharacterEvent } from '#engine/character.ts';
import { mapValues, rekeyed, withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer, upcast } from '#engine/events.ts';
import type { Access } from '#engine/footprint.ts';
import { adds, reads, sets } from '#engine/footprint.ts';
import { counted, mergeText } from '#engine/words.ts';
import { effectSchema } from './effects.ts';
import type { CoreEvent } from './events.ts';
import { abilityKey } from './footprint.ts';
import { poolKey } from './points.ts';

export const RANKS = ['none', 'lay', 'initiate', 'priest', 'lord', 'lord-priest', 'hero'] as const;

export type Rank = (typeof RANKS)[number];

export const RANK_NAMES: Record<Rank, string> = {
  none: 'No rank',
  lay: 'Lay member',
  initiate: 'Initiate',
  priest: 'Rune Priest',
  lord: 'Rune Lord',
  'lord-priest': 'Rune Lord-Priest',
  hero: 'Hero',
};

export const MAGICS = ['spirit', 'rune', 'sorcery'] as const;

export const MAGIC_NAMES: Record<Spell['magic'], string> = {
  spirit: 'Spirit magic',
  rune: 'Rune magic',
  sorcery: 'Sorcery',
};

const name = v.string();

/** `runePoints` is the full pool. What is left of it is in `points.ts`. */
const cult = v.object({ name, rank: v.picklist(RANKS), runePoints: integer });

export const DAMAGE_TYPES = ['slash', 'impale', 'crush'] as const;
export const GRIPS = ['one-handed', 'two-handed', 'thrown', 'shot'] as const;

/** One way to use a weapon. What it leaves out is as for the common weapon of that name: see `usesOf`. */
const useSchema = v.object({
  skill: name,
  /** Dice notation, to which the wielder's damage bonus is added if `addsBonus`: half of it if `halved`. */
  damage: v.string(),
  addsBonus: v.boolean(),
  halved: v.optional(v.boolean()),
  grip: v.optional(v.picklist(GRIPS)),
  type: v.optional(v.picklist(DAMAGE_TYPES)),
  /** The weapon's own strike rank, or with `isWholeRank` the wielder's with it, as a stat block prints it. */
  rank: v.optional(integer),
  isWholeRank: v.optional(v.boolean()),
  /** A missile that can be shot again in the same round. */
  repeats: v.optional(v.boolean()),
});

/** Its first use, and `more`. */
export const weaponSchema = v.object({
  name,
  ...useSchema.entries,
  hitPoints: v.optional(integer),
  more: v.optional(v.array(useSchema)),
});

/** `note` and `changes` are for a spell that Skein does not know. */
const spell = v.object({
  name,
  magic: v.picklist(MAGICS),
  points: v.optional(integer),
  note: v.optional(v.string()),
  changes: v.optional(effectSchema.entries.changes),
});

/** Magic points that are held outside the character. `points` is what it holds when full. */
const store = v.object({ name, kind: v.picklist(['crystal', 'spirit']), points: integer });

export type Cult = v.InferOutput<typeof cult>;
export type Weapon = v.InferOutput<typeof weaponSchema>;
export type WrittenUse = v.InferOutput<typeof useSchema>;
export type Store = v.InferOutput<typeof store>;
export type Spell = v.InferOutput<typeof spell>;

/** What a sheet lists beside its abilities. The Maps are keyed by name. */
export interface Particulars {
  readonly cults: ReadonlyMap<string, Cult>;
  readonly weapons: ReadonlyMap<string, Weapon>;
  readonly spells: ReadonlyMap<string, Spell>;
  readonly stores: ReadonlyMap<string, Store>;
  readonly reputation: number;
  /** As it is written, such as `8` or `4, fly 12`. No rule reckons with it. */
  readonly move: string;
  readonly notes: string;
}

export const blankParticulars: Particulars = {
  cults: new Map(),
  weapons: new Map(),
  spells: new Map(),
  stores: new Map(),
  reputation: 0,
  move: '',
  notes: '',
};

export const LISTS = ['cults', 'weapons', 'spells', 'stores'] as const;

const particularEvents = family(
  event('rqg.cult-set', { cult, from: v.optional(cult) }),
  event('rqg.cult-left', { name }),
  event('rqg.weapon-set', { weapon: weaponSchema, from: v.optional(weaponSchema) }),
  event('rqg.weapon-removed', { name }),
  event('rqg.spell-set', { spell, from: v.optional(spell) }),
  event('rqg.spell-removed', { name }),
  event('rqg.store-set', { store }),
  event('rqg.store-removed', { name }),
  event('rqg.entry-renamed', { list: v.picklist(LISTS), from: name, to: name }),
  event('rqg.reputation-set', { from: v.optional(integer), to: integer }),
  event('rqg.move-set', { to: v.string() }),
  /** `from` is the text that was edited. Version 1 replaced whatever was there. */
  event(
    'rqg.notes-set',
    { from: v.optional(v.string()), to: v.string() },
    { earlier: [upcast({ to: v.string() }, ({ to }) => ({ to }))] },
  ),
);

export type ParticularEvent = EventOf<typeof particularEvents>;

export function nameSpell({ name, points }: Pick<Spell, 'name' | 'points'>): string {
  return points === undefined ? name : `${name} ${points}`;
}

export const particularsLayer = {
  ...particularEvents,
  evolve<Sheet extends Particulars>(sheet: Sheet, event: ParticularEvent): Sheet {
    switch (event.type) {
      case 'rqg.cult-set':
        return { ...sheet, cults: withEntry(sheet.cults, event.cult.name, event.cult) };
      case 'rqg.cult-left':
        return { ...sheet, cults: withoutEntry(sheet.cults, event.name) };
      case 'rqg.weapon-set':
        return { ...sheet, weapons: withEntry(sheet.weapons, event.weapon.name, event.weapon) };
      case 'rqg.weapon-removed':
        return { ...sheet, weapons: withoutEntry(sheet.weapons, event.name) };
      case 'rqg.spell-set':
        return { ...sheet, spells: withEntry(sheet.spells, event.spell.name, event.spell) };
      case 'rqg.spell-removed':
        return { ...sheet, spells: withoutEntry(sheet.spells, event.name) };
      case 'rqg.store-set':
        return { ...sheet, stores: withEntry(sheet.stores, event.store.name, event.store) };
      case 'rqg.store-removed':
        return { ...sheet, stores: withoutEntry(sheet.stores, event.name) };
      case 'rqg.entry-renamed': {
        const { list, from, to } = event;
        const entries = rekeyed<string, { name: string }>(sheet[list], from, to);
        return {
          ...sheet,
          [list]: mapValues(entries, (entry) => (entry.name === from ? { ...entry, name: to } : entry)),
        };
      }
      case 'rqg.reputation-set':
        return { ...sheet, reputation: event.to };
      case 'rqg.move-set':
        return { ...sheet, move: event.to };
      case 'rqg.notes-set':
        return { ...sheet, notes: mergeText(event.from ?? sheet.notes, sheet.notes, event.to) };
    }
  },
  react<Sheet extends Particulars>(sheet: Sheet, event: CharacterEvent | CoreEvent): Sheet {
    if (event.type !== 'rqg.ability-renamed') return sheet;
    const follow = <Use extends WrittenUse>(use: Use): Use =>
      use.skill === event.from ? { ...use, skill: event.to } : use;
    const whole = (weapon: Weapon): Weapon => ({
      ...follow(weapon),
      ...(weapon.more && { more: weapon.more.map(follow) }),
    });
    return { ...sheet, weapons: mapValues(sheet.weapons, whole) };
  },
  footprint(event: ParticularEvent): Access[] {
    switch (event.type) {
      case 'rqg.cult-set':
        return [sets(`cults ${event.cult.name}`, event.cult), adds(poolKey({ cult: event.cult.name }))];
      case 'rqg.cult-left':
        return [sets(`cults ${event.name}`, 'gone'), sets(poolKey({ cult: event.name }), 'gone')];
      case 'rqg.weapon-set':
        return [sets(`weapons ${event.weapon.name}`, event.weapon), reads(abilityKey(event.weapon.skill))];
      case 'rqg.weapon-removed':
        return [sets(`weapons ${event.name}`, 'gone')];
      case 'rqg.spell-set':
        return [sets(`spells ${event.spell.name}`, event.spell)];
      case 'rqg.spell-removed':
        return [sets(`spells ${event.name}`, 'gone')];
      case 'rqg.store-set':
        return [sets(`stores ${event.store.name}`, event.store), adds(poolKey({ store: event.store.name }))];
      case 'rqg.store-removed':
        return [sets(`stores ${event.name}`, 'gone'), sets(poolKey({ store: event.name }), 'gone')];
      case 'rqg.entry-renamed':
        return [event.from, event.to].flatMap((name) => [
          sets(`${event.list} ${name}`, event),
          ...(event.list === 'cults' ? [sets(poolKey({ cult: name }), event)] : []),
          ...(event.list === 'stores' ? [sets(poolKey({ store: name }), event)] : []),
        ]);
      case 'rqg.reputation-set':
        return [sets('reputation', event.to)];
      case 'rqg.move-set':
        return [sets('move', event.to)];
      case 'rqg.notes-set':
        return [{ ...sets('notes', event.to), text: event.to }];
    }
  },

  tell(event: ParticularEvent): string {
    switch (event.type) {
      case 'rqg.cult-set':
        return `${event.cult.name}: ${RANK_NAMES[event.cult.rank]}, with ${counted(event.cult.runePoints, 'Rune point')}.`;
      case 'rqg.cult-left':
        return `Left the cult of ${event.name}.`;
      case 'rqg.weapon-set':
        return `${event.weapon.name} does ${event.weapon.damage}, and is used with ${event.weapon.skill}.`;
      case 'rqg.store-set':
        return `${event.store.name} holds ${counted(event.store.points, 'magic point')} when full.`;
      case 'rqg.store-removed':
      case 'rqg.weapon-removed':
      case 'rqg.spell-removed':
        return `${event.name} was taken off the sheet.`;
      case 'rqg.spell-set':
        return `Knows ${nameSpell(event.spell)}.`;
      case 'rqg.entry-renamed':
        return `${event.from} is now called ${event.to}.`;
      case 'rqg.reputation-set':
        return `Reputation is ${event.to}%.`;
      case 'rqg.move-set':
        return event.to ? `Move is ${event.to}.` : 'Move was cleared.';
      case 'rqg.notes-set':
        return event.to ? 'The notes were written up.' : 'The notes were cleared.';
    }
  },
};
