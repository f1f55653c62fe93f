import * as v from 'valibot';
import { oneLine } from '../../core/names.ts';
import { LIMITS } from '../common/adventurer.ts';

// Foundry writes "nothing here" as null, as "", as [] or not at all.

const nothing = v.pipe(
  v.union([v.null(), v.undefined(), v.literal(false), v.pipe(v.string(), v.trim(), v.empty()), v.strictTuple([])]),
  v.transform(() => undefined),
);

const maybe = <Output>(schema: v.GenericSchema<unknown, Output>) => v.optional(v.union([nothing, schema]));

const number = maybe(
  v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number))]),
    v.integer(),
    v.minValue(-LIMITS.rating),
    v.maxValue(LIMITS.rating),
  ),
);
/** Coins and prices are neither small nor whole. */
const amount = maybe(
  v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number))]),
    v.minValue(0),
    v.maxValue(LIMITS.money),
  ),
);
const count = v.pipe(
  amount,
  v.transform((value) => value && Math.floor(value)),
);
const text = maybe(v.pipe(v.string(), v.transform(oneLine)));
const flag = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((value) => /^true$/i.test(JSON.stringify(value).replaceAll('"', ''))),
  ),
);
const group = <const Entries extends v.ObjectEntries>(entries: Entries) => maybe(v.object(entries));
/** For what no rating depends on. */
const ifReadable = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

const pool = group({ value: number, max: number });
const link = group({ rqid: text, name: text });
const pace = ifReadable(group({ value: number }));

const usageFields = {
  damage: text,
  skillId: text,
  skillOrigin: text,
  skillRqidLink: link,
  strikeRank: ifReadable(number),
  combatManeuvers: ifReadable(v.array(v.object({ damageType: text }))),
};
const usage = v.object(usageFields);

export type Usage = v.InferOutput<typeof usage>;

export const actorFields = v.object({
  characteristics: v.record(
    v.string(),
    v.union([
      v.pipe(
        number,
        v.transform((value) => ({ value, formula: undefined })),
      ),
      v.object({ value: number, formula: ifReadable(text) }),
    ]),
  ),
  attributes: group({
    isCreature: flag,
    hitPoints: ifReadable(pool),
    magicPoints: ifReadable(pool),
    move: ifReadable(v.union([v.number(), v.object({ value: ifReadable(number), walk: pace, swim: pace, fly: pace })])),
  }),
  background: group({ reputation: ifReadable(number), ransom: ifReadable(count), biography: ifReadable(v.string()) }),
});

export type Fields = v.InferOutput<typeof actorFields>;

const itemFields = v.object({
  hasExperience: flag,
  chance: number,
  rune: text,
  passion: text,
  subject: text,
  skillName: text,
  specialization: text,
  category: text,
  baseChance: number,
  gainedChance: number,
  learnedChance: number,
  deity: text,
  rank: text,
  joinedCults: maybe(v.array(v.object({ rank: text }))),
  runePoints: pool,
  points: number,
  usage: maybe(v.record(v.string(), ifReadable(usage))),
  ...usageFields,
  defaultUsage: ifReadable(text),
  hitPoints: ifReadable(pool),
  rate: ifReadable(number),
  isThrownWeapon: flag,
  isProjectileWeapon: flag,
  dieFrom: number,
  dieTo: number,
  baseHpDelta: number,
  naturalAp: number,
  hitLocationType: text,
  wounds: ifReadable(v.array(v.unknown())),
  absorbs: number,
  hitLocations: maybe(v.array(v.string())),
  hitLocationRqidLinks: maybe(v.array(link)),
  equippedStatus: text,
  physicalItemType: ifReadable(text),
  quantity: count,
  price: ifReadable(group({ real: amount, estimated: amount })),
  storedMagicPoints: ifReadable(group({ value: number, max: number, identified: flag })),
});

const label = { name: text, type: text };
const version = { systemVersion: ifReadable(text) };

/** Fields are under `system`, or `data` before Foundry 10. */
export const documentSchema = v.object({
  ...label,
  system: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
  items: maybe(v.array(v.unknown())),
  effects: ifReadable(v.array(v.unknown())),
  _stats: ifReadable(group(version)),
  flags: ifReadable(group({ exportSource: group(version) })),
});

const changes = ifReadable(v.array(v.object({ key: text, value: ifReadable(number) })));

export const itemSchema = v.pipe(
  v.object({
    ...label,
    _id: text,
    system: maybe(itemFields),
    data: maybe(itemFields),
    flags: ifReadable(
      group({ rqg: group({ documentRqidFlags: group({ id: text }) }), core: ifReadable(group({ sourceId: text })) }),
    ),
    effects: ifReadable(v.array(v.object({ changes, system: ifReadable(group({ changes })) }))),
    _stats: ifReadable(group({ compendiumSource: text })),
  }),
  v.transform(({ name = '', type = '', _id, system, data, flags, effects = [], _stats }) => ({
    ...(system ?? data),
    name,
    type: type.toLowerCase(),
    id: _id,
    changes: effects.flatMap((effect) => effect.changes ?? effect.system?.changes ?? []),
    source: _stats?.compendiumSource ?? flags?.core?.sourceId,
    rqid: flags?.rqg?.documentRqidFlags?.id?.toLowerCase(),
  })),
);

export type Item = v.InferOutput<typeof itemSchema>;
