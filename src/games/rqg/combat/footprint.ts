import { sum } from '#dice/dice.ts';
import { type Access, adds, reads, sets, TIME } from '#engine/footprint.ts';
import { characteristicKey } from '../core/footprint.ts';
import { poolKey } from '../core/points.ts';
import type { Body } from './bodies.ts';
import { weaponPointsOf } from './defences.ts';
import type { CombatEvent, EventNamed } from './events.ts';
import type { CombatSheet } from './state.ts';
import { woundsIn } from './wounds.ts';

const HIT_POINTS = poolKey('hit');
const LIFE = 'life';

/** What the hit points of a location come from. */
const SIZE = ['body', 'full hit', ...['CON', 'SIZ', 'POW'].map(characteristicKey)].map(reads);

/** A wound whose location is gone becomes general damage. */
const lostWith = (body: Body, { wounds }: CombatSheet): Access[] =>
  [...wounds.values()]
    .filter(({ location }) => !body.some(({ name }) => name === location))
    .flatMap(({ id }) => [sets(`wound ${id}`), adds(HIT_POINTS)]);

/** What a full limb cannot hold is general damage, so it matters whether the limb had been healed first. */
function overflow({ location, isLimb, damage, full }: EventNamed<'combat.wounded'>, sheet: CombatSheet): Access[] {
  const harm = sum(woundsIn(sheet, location).map(({ points }) => points));
  return isLimb && harm > 0 && harm + damage > 2 * full ? [adds(`room in ${location}`)] : [];
}

export function combatFootprint(event: CombatEvent, sheet: CombatSheet): Access[] {
  switch (event.type) {
    case 'combat.body-set':
      return [sets('body', event.body), ...lostWith(event.body, sheet)];
    case 'combat.dice-set':
      return [sets('characteristic dice', event.dice)];
    case 'combat.defended':
      return [adds('defences'), reads(TIME)];
    case 'combat.parried':
      return [reads(`wear ${event.weapon}`), reads(`weapons ${event.weapon}`)];
    case 'combat.weapon-worn':
      return [
        adds(`wear ${event.weapon}`, event.by <= weaponPointsOf(sheet, event.weapon)),
        reads(`weapons ${event.weapon}`),
      ];
    case 'combat.weapon-mended':
      return [sets(`wear ${event.weapon}`, event.lost), reads(`weapons ${event.weapon}`)];
    case 'combat.struck':
      return [reads('body')];
    case 'combat.wounded':
      return [
        adds(`wound ${event.id}`),
        adds(`location ${event.location}`),
        adds(HIT_POINTS),
        ...SIZE,
        ...overflow(event, sheet),
      ];
    case 'combat.healed': {
      const fits = event.by <= (sheet.wounds.get(event.id)?.points ?? 0);
      return [
        adds(`wound ${event.id}`, fits),
        adds(`location ${event.location}`),
        adds(HIT_POINTS),
        reads(LIFE),
        sets(`room in ${event.location}`, 'more'),
      ];
    }
    case 'combat.wound-corrected':
      return [sets(`wound ${event.id}`, event), adds(`location ${event.location}`), adds(HIT_POINTS), reads('body')];
    case 'combat.aided':
      return [reads(`wound ${event.id}`), adds(`aid ${event.id}`)];
    case 'combat.stanched':
    case 'combat.mended':
      return [adds(`location ${event.location}`)];
    case 'combat.round-endured':
      return [reads(HIT_POINTS), reads(TIME)];
    case 'combat.died':
      return [sets(LIFE, false), reads(HIT_POINTS)];
    case 'combat.revived':
      return [sets(LIFE, true)];
    case 'combat.fumbled':
    case 'combat.fumble-told':
      return [sets(`fumble ${event.id}`, event)];
    case 'combat.attacked':
    case 'combat.damage-dealt':
    case 'combat.location-rolled':
    case 'combat.peril-began':
    case 'combat.rallied':
      return [];
  }
}
