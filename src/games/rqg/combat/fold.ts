import { sum } from '#dice/dice.ts';
import { mapValues, rekeyed, withEntry, withMember, withoutEntry } from '#engine/collections.ts';
import type { RqgEvent } from '../core/define.ts';
import type { Modifier } from '../core/effects.ts';
import { pointName } from '../core/points.ts';
import type { Body } from './bodies.ts';
import type { CombatEvent, EventNamed } from './events.ts';
import type { CombatSheet, Wound } from './state.ts';
import { woundsIn } from './wounds.ts';

const pointsIn = (wounds: Iterable<Wound>): number => sum([...wounds].map(({ points }) => points));

function withWounds(sheet: CombatSheet, wounds: readonly Wound[], general = 0): CombatSheet {
  const open = wounds.filter(({ points }) => points > 0);
  const key = pointName('hit');
  return {
    ...sheet,
    wounds: new Map(open.map((wound) => [wound.id, wound])),
    wounded: pointsIn(open),
    spent: general > 0 ? withEntry(sheet.spent, key, (sheet.spent.get(key) ?? 0) + general) : sheet.spent,
  };
}

const isOn = (body: Body, location: string): boolean => body.some(({ name }) => name === location);

/** A limb's bound is kept here, so that it holds for blows that two phones deal apart. */
function wounded(
  sheet: CombatSheet,
  { id, location, damage, full, isLimb }: EventNamed<'combat.wounded'>,
): CombatSheet {
  const taken = isLimb ? Math.min(damage, 2 * full) : damage;
  const room = isLimb ? Math.max(0, 2 * full - pointsIn(woundsIn(sheet, location))) : taken;
  const points = isOn(sheet.body, location) ? Math.min(taken, room) : 0;
  return {
    ...withWounds(sheet, [...sheet.wounds.values(), { id, location, points }], taken - points),
    stanched: withMember(sheet.stanched, location, false),
    shocked: isLimb && damage >= 2 * full ? withMember(sheet.shocked, location, true) : sheet.shocked,
    maimed: isLimb && damage >= 3 * full ? withMember(sheet.maimed, location, true) : sheet.maimed,
  };
}

/** Shock comes with a limb's wounds at their most, so any healing there ends it. */
function changed(sheet: CombatSheet, id: string, change: (wound: Wound) => Partial<Wound>): CombatSheet {
  const wound = sheet.wounds.get(id);
  if (!wound) return sheet;
  const after = { ...wound, ...change(wound) };
  const isEased = after.points < wound.points || after.location !== wound.location;
  return {
    ...withWounds(sheet, [...withEntry(sheet.wounds, id, after).values()]),
    shocked: isEased ? withMember(sheet.shocked, wound.location, false) : sheet.shocked,
  };
}

/** A wound in a location that the new body lacks becomes general damage. */
function withBody(sheet: CombatSheet, body: Body): CombatSheet {
  const kept = [...sheet.wounds.values()].filter(({ location }) => isOn(body, location));
  const maimed = new Set([...sheet.maimed].filter((location) => isOn(body, location)));
  return { ...withWounds(sheet, kept, sheet.wounded - pointsIn(kept)), body, maimed };
}

export function evolveCombat(sheet: CombatSheet, event: CombatEvent): CombatSheet {
  switch (event.type) {
    case 'combat.body-set':
      return withBody(sheet, event.body);
    case 'combat.dice-set':
      return { ...sheet, characteristicDice: event.dice };
    case 'combat.attacked':
      return { ...sheet, lastTarget: event.target, lastWeapon: event.weapon };
    case 'combat.defended': {
      const { fight, round } = event;
      const earlier = sheet.defences?.fight === fight ? sheet.defences : { round, count: 0 };
      if (earlier.round > round) return sheet;
      return { ...sheet, defences: { fight, round, count: earlier.round === round ? earlier.count + 1 : 1 } };
    }
    case 'combat.weapon-worn': {
      const lost = (sheet.weaponDamage.get(event.weapon) ?? 0) + event.by;
      return { ...sheet, weaponDamage: withEntry(sheet.weaponDamage, event.weapon, lost) };
    }
    case 'combat.weapon-mended':
      return { ...sheet, weaponDamage: withEntry(sheet.weaponDamage, event.weapon, event.lost) };
    case 'combat.wounded':
      return wounded(sheet, event);
    case 'combat.healed':
      return changed(sheet, event.id, ({ points }) => ({ points: points - event.by }));
    case 'combat.wound-corrected':
      return changed(sheet, event.id, () =>
        isOn(sheet.body, event.location) ? { location: event.location, points: event.points } : {},
      );
    case 'combat.aided':
      return changed(sheet, event.id, () => ({ isAided: true }));
    case 'combat.stanched':
      return { ...sheet, stanched: withMember(sheet.stanched, event.location, true) };
    case 'combat.mended':
      return { ...sheet, maimed: withMember(sheet.maimed, event.location, false) };
    case 'combat.peril-began':
      return { ...sheet, inPerilFrom: event.round };
    case 'combat.round-endured':
      return { ...sheet, inPerilFrom: Math.max(sheet.inPerilFrom ?? 0, event.round + 1) };
    case 'combat.died':
    case 'combat.revived':
      return { ...sheet, hasDied: event.type === 'combat.died' };
    case 'combat.fumbled':
      return { ...sheet, fumbles: withEntry(sheet.fumbles, event.id, event.weapon) };
    case 'combat.fumble-told':
      return {
        ...sheet,
        fumbles: withoutEntry(sheet.fumbles, event.id),
        mishap: { text: event.text, round: event.round },
      };
    case 'combat.damage-dealt':
    case 'combat.location-rolled':
    case 'combat.parried':
    case 'combat.rallied':
    case 'combat.struck':
      return sheet;
  }
}

function withWeaponName(sheet: CombatSheet, from: string, name: string): CombatSheet {
  const follow = ({ target, ...change }: Modifier): Modifier => {
    const isOfIt = (target.kind === 'weapon' || target.kind === 'damage') && target.name === from;
    return { ...change, target: isOfIt ? { ...target, name } : target };
  };
  return {
    ...sheet,
    weaponDamage: rekeyed(sheet.weaponDamage, from, name),
    effects: mapValues(sheet.effects, (effect) => ({ ...effect, changes: effect.changes.map(follow) })),
  };
}

export function followArms(sheet: CombatSheet, event: RqgEvent): CombatSheet {
  if (event.type === 'character.moved') return { ...sheet, inPerilFrom: undefined, lastTarget: undefined };
  if (event.type === 'rqg.weapon-removed')
    return { ...sheet, weaponDamage: withoutEntry(sheet.weaponDamage, event.name) };
  return event.type === 'rqg.entry-renamed' && event.list === 'weapons'
    ? withWeaponName(sheet, event.from, event.to)
    : sheet;
}

export function claimCombat(event: CombatEvent): string | undefined {
  if (event.type === 'combat.round-endured') return `round ${event.fight} ${event.round}`;
  if (event.type === 'combat.aided') return `first aid ${event.id}`;
  return event.type === 'combat.fumble-told' ? `fumble ${event.id}` : undefined;
}
