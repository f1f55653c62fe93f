import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { query } from '#engine/triggers.ts';
import { plain } from '#engine/words.ts';

/** What a wound there does depends on which of these a location counts as. */
export const PARTS = ['limb', 'abdomen', 'chest', 'head'] as const;

export const locationSchema = v.object({
  name: v.string(),
  /** Its faces of the D20. */
  from: integer,
  to: integer,
  part: v.picklist(PARTS),
  armour: integer,
  /** Added to its share of the total hit points, unless it has `hitPoints` of its own. */
  offset: v.optional(integer),
  hitPoints: v.optional(integer),
});

export type Location = v.InferOutput<typeof locationSchema>;
export type Body = readonly Location[];

export function usualPart(name: string): Location['part'] {
  if (/\bheads?\b/.test(plain(name))) return 'head';
  if (/abdomen|hind ?(quarter|body)|belly/.test(plain(name))) return 'abdomen';
  return /chest|fore ?quarter|body|torso|thorax|trunk/.test(plain(name)) ? 'chest' : 'limb';
}

function planned(...rows: readonly (readonly [name: string, to: number, offset?: number])[]): Body {
  return rows.map(([name, to, offset], place) => {
    const from = (rows[place - 1]?.[1] ?? 0) + 1;
    return { name, from, to, part: usualPart(name), armour: 0, ...(offset && { offset }) };
  });
}

const pair = (limb: string, right: number, left: number, offset?: number) =>
  [
    [`Right ${limb}`, right, offset],
    [`Left ${limb}`, left, offset],
  ] as const;

export const HUMANOID = planned(...pair('leg', 4, 8), ['Abdomen', 11], ['Chest', 12, 1], ...pair('arm', 15, 18, -1), [
  'Head',
  20,
]);

export const BODY_PLANS: ReadonlyMap<string, Body> = new Map([
  ['Humanoid', HUMANOID],
  [
    'Four-legged',
    planned(...pair('hind leg', 2, 4), ['Hindquarters', 7, 1], ['Forequarters', 10, 1], ...pair('foreleg', 13, 16), [
      'Head',
      20,
    ]),
  ],
  [
    'Winged humanoid',
    planned(
      ...pair('leg', 3, 6),
      ['Abdomen', 9],
      ['Chest', 10, 1],
      ...pair('wing', 12, 14, -1),
      ...pair('arm', 16, 18, -1),
      ['Head', 20],
    ),
  ],
  ['Serpent', planned(['Tail', 6], ['Body', 14, 1], ['Head', 20])],
]);

/** The plan with just these locations, whatever their numbers. */
export function planOf(body: Body): string | undefined {
  const names = (each: Body): string => each.map(({ name }) => plain(name)).join();
  return [...BODY_PLANS].find(([, plan]) => names(plan) === names(body))?.[0];
}

/** The gamemaster can set a total beyond the die, which is then the nearest location. */
export function locationAt(body: Body, face: number): Location {
  return (body.find(({ to }) => face <= to) ?? body.at(-1)) as Location;
}

export const shareOf = (hitPoints: number): number => Math.max(2, Math.ceil(hitPoints / 3));

export const nameFaces = ({ from, to }: Location): string => (from === to ? `${from}` : `${from}–${to}`);

/** The arm behind a parry: the left for a shield, and otherwise the right. */
export function armOf(body: Body, isShield: boolean): Location | undefined {
  const arms = body.filter(({ name }) => /\barm\b/.test(plain(name)));
  return arms.find(({ name }) => plain(name).includes(isShield ? 'left' : 'right')) ?? arms[0];
}

/** The plans that a table has listed beside ours. */
export const listedBodies = query<void, readonly [name: string, body: Body]>('rqg: listed bodies');
