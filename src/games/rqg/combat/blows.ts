import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { roundOf } from '#engine/fight.ts';
import { trigger } from '#engine/triggers.ts';
import { evolved, inFight } from '#engine/world.ts';
import { changePoints, pointsOf } from '../core/points.ts';
import { armOf, type Location, locationAt } from './bodies.ts';
import { bestGuard, countDefence, guardsOf, isShieldOf, weaponPointsOf } from './defences.ts';
import { type BodilyEvent, type CombatHappening, type CombatOpening, errand } from './define.ts';
import { exchangeSchema, mayAlso } from './events.ts';
import type { MeleeEvent } from './fight.ts';
import { passing, type Result, resultOf, wearOf } from './results.ts';
import type { CombatSheet } from './state.ts';
import { harmOf } from './wording.ts';
import { armourOn, conditionsOf, lookOf, siteOf } from './wounds.ts';

export const woundTaken = trigger<{ readonly location: string; readonly damage: number }>('rqg: wound taken');

/** Damage that is already past any armour. With no hit points to go by, it is general damage. */
export function wound(opening: CombatOpening, location: string, damage: number): CombatHappening[] {
  const { full, part } = siteOf(opening, location) ?? {};
  if (damage <= 0) return [];
  if (full === undefined) return changePoints(opening, 'hit', -damage);
  const event = { type: 'combat.wounded', id: opening.run, location, damage, full, isLimb: part === 'limb' } as const;
  const after = { ...opening, sheet: evolved(opening, opening.sheet, [event]) };
  const [left, total] = [full - (siteOf(after, location)?.harm ?? 0), pointsOf(after, 'hit')];
  return [{ ...event, left, total, leaves: conditionsOf(after) }, woundTaken.raise({ location, damage })];
}

type Landing = Omit<Extract<MeleeEvent, { type: 'melee.blow-landed' }>, 'type' | 'round' | 'fighter'>;

function landed({ owner, table }: CombatOpening, landing: Landing): CombatHappening[] {
  return inFight<MeleeEvent>({ type: 'melee.blow-landed', round: roundOf(table) ?? 0, fighter: owner, ...landing });
}

/** What anyone can see that a wound has done. */
function leftBy(opening: CombatOpening, [event]: readonly CombatHappening[]): Landing['leaves'] {
  if (!event || !('type' in event)) return undefined;
  const look = lookOf({ ...opening, sheet: evolved(opening, opening.sheet, [event]) });
  if ((look === 'dead' || look === 'down') && look !== lookOf(opening)) return look;
  return event.type === 'combat.wounded' ? harmOf(event) : undefined;
}

/** Damage that reaches a location, and meets its armour unless it is bare. `seen` is what the table saw of the blow. */
export function strike(
  opening: CombatOpening,
  location: Location,
  damage: number,
  isBare = false,
  seen: Partial<Landing> = {},
): CombatHappening[] {
  const armour = isBare ? undefined : armourOn(opening, location);
  const through = damage - (armour?.result ?? 0);
  const wounding = wound(opening, location.name, through);
  return [
    { type: 'combat.struck', location: location.name, damage, armour: armour?.terms },
    ...wounding,
    ...landed(opening, { ...seen, location: location.name, wounds: through > 0, leaves: leftBy(opening, wounding) }),
  ];
}

export function wear(sheet: CombatSheet, weapon: string, result: Result, damage: number): BodilyEvent[] {
  const from = weaponPointsOf(sheet, weapon);
  const by = wearOf(result, damage, from);
  return by > 0 ? [{ type: 'combat.weapon-worn', weapon, from, by }] : [];
}

const blowSchema = v.object({
  ...exchangeSchema.entries,
  damage: integer,
  /** The parrying weapon. Left out, it is the best that they have. */
  with: v.optional(v.string()),
  /** The location that was aimed at, or that the gamemaster named. */
  at: v.optional(v.string()),
  die: v.optional(integer),
  mayAlso,
});

export type Blow = v.InferOutput<typeof blowSchema>;

/** Where a blow lands with no D20, if it does. */
export function settledLocation(sheet: CombatSheet, blow: Omit<Blow, 'damage'>): Location | undefined {
  const named = sheet.body.find(({ name }) => name === blow.at);
  return named ?? (resultOf(blow)?.isToArm ? armOf(sheet.body, isShieldOf(sheet, blow.with)) : undefined);
}

function parryingWeapon(opening: CombatOpening<Blow>): string | undefined {
  const parries = guardsOf(opening.sheet).flatMap(({ weapon }) => weapon ?? []);
  return parries.find((weapon) => weapon === opening.input.with) ?? bestGuard(opening)?.weapon ?? parries[0];
}

/** A blow is settled where the sheet is, so that the attacker learns nothing of weapons, armour or hit points. */
export const takingBlow = errand({
  id: 'combat.taking-blow',
  input: blowSchema,
  isPlain: true,
  decide(opening): CombatHappening[] {
    const { sheet, input: blow } = opening;
    const result = resultOf(blow);
    if (!result || result.isRiposte) return [];
    const weapon = result.weaponLoses && parryingWeapon(opening);
    const damage = passing(result, blow.damage, weaponPointsOf(sheet, weapon));
    const location = settledLocation(sheet, { ...blow, with: weapon }) ?? locationAt(sheet.body, blow.die ?? 1);
    const seen = { damage: blow.damage, mayAlso: blow.mayAlso };
    return [
      weapon !== undefined && { type: 'combat.parried', weapon, damage: blow.damage, stopped: blow.damage - damage },
      ...(weapon ? wear(sheet, weapon, result, blow.damage) : []),
      ...(damage > 0
        ? strike(opening, location, damage, result.isBare, seen)
        : landed(opening, { ...seen, wounds: false })),
    ];
  },
});

/** For a defence that was typed in on the attacker's phone. */
export const havingDefended = errand({
  id: 'combat.having-defended',
  input: v.object({ hasFumbled: v.boolean() }),
  isPlain: true,
  asking: { title: 'A defence was rolled for you', help: 'It counts among this round’s.', accept: 'Apply' },
  decide: ({ table, run, input }) => [
    ...countDefence(table),
    input.hasFumbled && { type: 'combat.fumbled', id: run, weapon: 'a defence' },
  ],
});
