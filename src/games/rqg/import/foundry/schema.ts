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
const usage = group({ damage: text, skillId: text, skillRqidLink: group({ rqid: text }) });

export const actorFields = v.object({
  characteristics: v.record(
    v.string(),
    v.union([
      number,
      v.pipe(
        v.object({ value: number }),
        v.transform(({ value }) => value),
      ),
    ]),
  ),
  attributes: group({ isCreature: flag, hitPoints: ifReadable(pool), magicPoints: ifReadable(pool) }),
  background: group({ reputation: ifReadable(number), biography: ifReadable(v.string()) }),
});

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
  damage: text,
  skillId: text,
});

const label = { name: text, type: text };

/** Fields are under `system`, or `data` before Foundry 10. */
export const documentSchema = v.object({
  ...label,
  system: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
  items: maybe(v.array(v.unknown())),
  effects: ifReadable(v.array(v.unknown())),
});

export const itemSchema = v.pipe(
  v.object({
    ...label,
    _id: text,
    system: maybe(itemFields),
    data: maybe(itemFields),
    flags: ifReadable(group({ rqg: group({ documentRqidFlags: group({ id: text }) }) })),
  }),
  v.transform(({ name = '', type = '', _id, system, data, flags }) => ({
    ...(system ?? data),
    name,
    type: type.toLowerCase(),
    id: _id,
    rqid: flags?.rqg?.documentRqidFlags?.id?.toLowerCase(),
  })),
);

export type Item = v.InferOutput<typeof itemSchema>;
