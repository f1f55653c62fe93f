import * as v from 'valibot';
import { hashOf, isSignedBy, MEMBER, sign } from './member.ts';

export const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const integer = v.pipe(v.number(), v.safeInteger());
export const member = v.pipe(v.string(), v.regex(MEMBER));
export const shortText = v.pipe(v.string(), v.maxLength(200));

export function parsed<Schema extends v.GenericSchema>(schema: Schema, json = ''): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema), json);
  return result.success ? result.output : undefined;
}

const stating = <const Type extends string, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({ type: v.literal(type), ...entries });

// `secret` is always the hash of a secret. The secret itself travels apart, and only to those who may hold it.
const bodySchema = v.variant('type', [
  stating('invite', { secret: id, expires: integer }),
  stating('withdraw', { invitation: id }),
  stating('admit', { member, name: shortText, invitation: v.optional(id) }),
  stating('remove', { member, hasLeft: v.optional(v.boolean()) }),
  stating('rotate', { secret: id }),
  /** With no player, it is the gamemaster's. `since` is the order time that its thread had reached. */
  stating('seat', { character: id, player: v.optional(member), secret: id, since: integer }),
  /** Turns down the offer that was made with this secret. */
  stating('decline', { secret: id }),
  stating('unseat', { character: id }),
  stating('relay', { url: shortText, code: shortText, at: integer }),
  stating('hand-over', { member }),
]);

const placeSchema = v.object({
  table: id,
  /** Whose word it is: the id of the hand-over that made them gamemaster, or the start of the founder's key. */
  term: shortText,
  /** The latest statements that its maker held. There are several if the gamemaster's devices have worked apart. */
  after: v.array(id),
  /** One more than the highest among those. */
  n: integer,
});

export type Body = v.InferOutput<typeof bodySchema>;

/** The gamemaster's signed word on who sits at a table. One from a newer version has no body, but keeps its place. */
export interface Statement<Stated extends Body | undefined = Body | undefined>
  extends v.InferOutput<typeof placeSchema> {
  /** The hash of its JSON. */
  readonly id: string;
  readonly body: Stated;
  /** Its id, its signature and its JSON, with a space between each. */
  readonly text: string;
}

export type Stated<Type extends Body['type']> = Statement<Extract<Body, { type: Type }>>;

const partsOf = (text: string): string[] => /^([0-9a-f]{32}) ([\w-]{86}) (.*)$/s.exec(text)?.slice(1) ?? [];

/** A statement's number, without the cost of checking the rest. */
export const numberOf = (text: string): number | undefined => parsed(placeSchema, partsOf(text)[2])?.n;

export function readStatement(text: string): Statement | undefined {
  const [id, , json] = partsOf(text);
  const place = parsed(placeSchema, json);
  return id && place ? { ...place, id, text, body: parsed(bodySchema, json) } : undefined;
}

export async function isGenuine({ id, text }: Statement, gamemaster: string): Promise<boolean> {
  const [, signature = '', json = ''] = partsOf(text);
  return id === (await hashOf(json)) && isSignedBy(gamemaster, json, signature);
}

export async function makeStatement(
  identity: string,
  place: v.InferOutput<typeof placeSchema>,
  body: Body,
): Promise<Statement> {
  const json = JSON.stringify({ ...place, ...body });
  const statement = readStatement(`${await hashOf(json)} ${await sign(identity, json)} ${json}`);
  if (!statement?.body) throw new TypeError(`Not a valid statement: ${json}`);
  return statement;
}
