import * as v from 'valibot';
import { TONES } from '#engine/prompt.ts';
import { suggestion } from './faults.ts';
import { LIMITS } from './limits.ts';

// The shape of a pack. The published JSON Schema is made from it. What its names mean is for `check.ts`.

const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

export function shape<const Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries);
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === 'Object') return `Expected keys here, such as “${keys[0]}”.`;
    if (expected !== 'never') return `This needs ${expected.replace(/"(.*)"/, '“$1”')}.`;
    return `Unknown key “${input}”.${suggestion(String(input), keys)} The keys here are: ${keys.join(', ')}.`;
  });
}

export function oneOf<const Options extends readonly string[]>(options: Options) {
  return v.picklist(options, ({ input }) => {
    const given = typeof input === 'object' ? 'That' : `“${input}”`;
    return `${given} is not allowed here.${suggestion(given, options) || ` Use one of: ${options.join(', ')}.`}`;
  });
}

const upTo = (most: number) =>
  v.pipe(
    v.string(
      'Expected some words. Put them in quotes if they hold a colon, start with a brace, or look like a number.',
    ),
    v.minLength(1, 'This cannot be blank.'),
    v.maxLength(most, `Keep this to ${most} characters.`),
  );

export function whole(least: number = -LIMITS.number, most: number = LIMITS.number) {
  const wanted = `Expected a whole number from ${least} to ${most}.`;
  return v.pipe(v.number(wanted), v.integer(wanted), v.minValue(least, wanted), v.maxValue(most, wanted));
}

export const name = upTo(LIMITS.name);
export const text = upTo(LIMITS.text);
export const flag = v.boolean('Expected true or false.');
const formula = v.union([upTo(LIMITS.formula), whole()], 'Expected a number or a formula, such as 1D6 + 2.');

export const listOf = <Item extends v.GenericSchema>(item: Item, most: number = LIMITS.steps) =>
  v.pipe(
    v.array(item, 'Expected a list, each entry after a dash.'),
    v.maxLength(most, `At most ${most} are allowed here.`),
  );

function keyed<Key extends v.GenericSchema<string>, Item extends v.GenericSchema>(key: Key, item: Item, most: number) {
  return v.pipe(
    v.record(key, item, 'Expected names here, each followed by a colon.'),
    v.maxEntries(most, `At most ${most} are allowed here.`),
  );
}

// JavaScript would move a key that is a whole number to the front.
const key = v.pipe(name, v.regex(/\D/, 'Expected a name here, with a letter in it, followed by a colon.'));

export const byName = <Item extends v.GenericSchema>(item: Item, most: number = LIMITS.parts) => keyed(key, item, most);

const oneOrMore = <Item extends v.GenericSchema>(item: Item) =>
  v.union([item, listOf(item)], 'Expected a name, or a list of names.');

export const LASTINGS = ['scene', 'day', 'dismissed'] as const;

export const deedSchema = shape({
  change: described(name, 'A track or a number of the sheet to move. Needs `by`.'),
  by: v.optional(formula),
  set: described(name, 'A track or a number of the sheet to replace. Needs `to`.'),
  to: v.optional(formula),
  say: described(text, 'Words for the card and the history.'),
  roll: described(name, 'A table to roll on.'),
  plus: v.optional(formula),
  run: described(name, 'A procedure to play.'),
  effect: described(name, 'The name of an effect that begins.'),
  on: v.optional(name),
  add: v.optional(formula),
  lasts: v.optional(oneOf(LASTINGS)),
  due: described(text, 'Something to leave under Due.'),
  play: described(name, 'The procedure that settles what is due.'),
  after: described(name, 'How long until it is due, such as `1 week`.'),
  let: described(name, 'A name to remember a number by. Needs `be`.'),
  be: v.optional(formula),
  who: described(name, '`everyone`, `others`, `table`, or a character who was asked for.'),
  if: described(formula, 'It is done only if this holds.'),
});

const deeds = described(listOf(deedSchema), 'Steps, done in order.');
const next = described(
  v.union(
    [name, listOf(shape({ if: v.optional(formula), go: name }))],
    'Expected a state, or a list of “if” and “go”.',
  ),
  'The state that follows, or `end`.',
);
const branch = { text: v.optional(text), do: deeds, next };
const row = v.union([text, shape({ text: v.optional(text), do: deeds })], 'Expected words, or “text” and “do”.');

const table = shape({
  roll: described(formula, 'Its dice and modifier. Left out, it is one die as large as the last row.'),
  public: described(flag, 'The whole table is told the row.'),
  hidden: described(flag, 'Only other rules roll on it.'),
  rows: v.union([listOf(row, LIMITS.rows), keyed(name, row, LIMITS.rows)], 'Expected rows, such as “1-3: A storm”.'),
});

const track = shape({
  of: v.optional(oneOf(['character', 'table'])),
  secret: described(flag, 'A character’s track is secret unless this is false. A table’s is public unless it is true.'),
  clock: described(flag, 'It is drawn as a clock. Needs `max`.'),
  min: v.optional(whole()),
  max: v.optional(whole()),
  start: v.optional(whole()),
  about: v.optional(text),
});

const choice = shape({ price: v.optional(byName(formula, LIMITS.steps)), needs: v.optional(formula), ...branch });

const question = shape({
  kind: oneOf(['number', 'text', 'yes or no', 'character']),
  label: v.optional(text),
  min: v.optional(whole()),
  max: v.optional(whole()),
  start: v.optional(whole()),
});

const result = v.union(
  [name, shape({ tone: v.optional(oneOf(TONES)), ...branch })],
  'Expected a state, or “text”, “do” and “next”.',
);

const state = shape({
  ...branch,
  roll: described(formula, 'Dice to roll.'),
  under: described(formula, 'The roll succeeds at or under this.'),
  against: described(formula, 'The roll succeeds at or over this.'),
  explode: described(whole(1, LIMITS.explosions), 'How many times a die that shows its highest face is rolled again.'),
  as: described(name, 'A name to remember the total by.'),
  results: v.optional(keyed(name, result, LIMITS.steps)),
  choose: v.optional(byName(v.union([name, choice], 'Expected a state, or “price”, “do” and “next”.'), LIMITS.steps)),
  ask: v.optional(byName(question, LIMITS.steps)),
  wait: described(name, 'Game time to wait, such as `2 weeks`.'),
});

const procedure = shape({
  about: v.optional(text),
  needs: described(formula, 'A player can start it only if this holds.'),
  public: described(flag, 'A shared table is told how its rolls come out.'),
  hidden: described(flag, 'Only other rules start it.'),
  states: byName(state),
});

export const UNITS = ['round', 'scene', 'day', 'week', 'season', 'session'] as const;
export const WHENS = ['roll', 'track', 'wound', ...UNITS.map((unit) => `end of ${unit}` as const)] as const;

const trigger = shape({
  when: oneOf(WHENS),
  name: v.optional(name),
  of: described(oneOrMore(name), 'What is rolled, or the track that is watched.'),
  result: v.optional(oneOrMore(name)),
  reaches: v.optional(whole()),
  falls: v.optional(whole()),
  for: v.optional(oneOf(['party', 'foes', 'everyone', 'table'])),
  if: v.optional(formula),
  do: listOf(deedSchema),
});

/** `lists` is the shape that a game gives to its own. */
export function packSchema(lists: v.GenericSchema) {
  return shape({
    pack: v.pipe(name, v.description('The pack’s name.')),
    about: v.optional(text),
    game: described(name, '`rqg`, `tombpunk`, `fate` or `own`. Left out, it suits any.'),
    uses: described(listOf(name, LIMITS.parts), 'Names on the sheet that are not among the game’s usual ones.'),
    numbers: described(byName(whole()), 'Numbers that each character has, with what they start at.'),
    tracks: v.optional(byName(track)),
    tables: v.optional(byName(table)),
    procedures: v.optional(byName(procedure)),
    triggers: v.optional(listOf(trigger, LIMITS.parts)),
    lists: v.optional(lists),
  });
}

export type Pack = v.InferOutput<ReturnType<typeof packSchema>>;
export type Formula = v.InferOutput<typeof formula>;
export type Deed = v.InferOutput<typeof deedSchema>;
export type WrittenTable = v.InferOutput<typeof table>;
export type WrittenProcedure = v.InferOutput<typeof procedure>;
export type WrittenState = v.InferOutput<typeof state>;
export type Question = v.InferOutput<typeof question>;
export type Choice = v.InferOutput<typeof choice>;
export type Branch = Choice & Pick<Exclude<v.InferOutput<typeof result>, string>, 'tone'>;
export type Trigger = v.InferOutput<typeof trigger>;
export type Unit = (typeof UNITS)[number];

/** Each kind of step, with the keys that it needs and those that it may have. */
export const VERBS = {
  change: { needs: ['by'], may: ['who'] },
  set: { needs: ['to'], may: ['who'] },
  say: { needs: [], may: ['who'] },
  roll: { needs: [], may: ['plus', 'who'] },
  run: { needs: [], may: ['who'] },
  effect: { needs: [], may: ['on', 'add', 'lasts', 'who'] },
  due: { needs: [], may: ['play', 'after', 'who'] },
  let: { needs: ['be'], may: [] },
} as const;

export type Verb = keyof typeof VERBS;

export const verbsOf = (deed: Deed): Verb[] => (Object.keys(VERBS) as Verb[]).filter((verb) => verb in deed);

/** The key of a step's one formula. */
export const AMOUNTS = ['by', 'to', 'plus', 'add', 'be'] as const;

export const amountOf = (deed: Deed): Formula =>
  AMOUNTS.map((key) => deed[key]).find((each) => each !== undefined) ?? 0;
