import { HUMANOID } from '../combat/bodies.ts';
import { writeBody } from '../combat/body-text.ts';
import { maximumHitPoints, maximumMagicPoints } from '../core/attributes.ts';
import { CHARACTERISTICS } from '../core/characteristics.ts';
import type { Pool as PoolName } from '../core/points.ts';
import { character, type SheetEvent, type WholeSheet } from '../models.ts';
import type { Adventurer, FoundWeapon, Pool, Rated } from './common/adventurer.ts';
import { baseOf, soundBody, weaponOf } from './derive.ts';

function abilityEvents(rated: Rated, found: Adventurer): SheetEvent[] {
  const { kind, name: ability, rating, category = 'other', checked } = rated;
  const check: SheetEvent[] = checked ? [{ type: 'rqg.check-set', ability, checked }] : [];
  if (kind !== 'skill') return [{ type: 'rqg.rating-set', ability, kind, to: rating }, ...check];
  const base = baseOf(rated, found);
  if (base === undefined || rated.lacksModifier)
    return [{ type: 'rqg.skill-set', ability, category, to: Math.max(0, (base ?? 0) + rating) }, ...check];
  return [{ type: 'rqg.skill-built', ability, category, base, experience: rating }, ...check];
}

function spending(pool: PoolName, of: number | undefined, spent: number | undefined): SheetEvent[] {
  return spent && of !== undefined ? [{ type: 'rqg.points-set', pool, to: of - spent, of }] : [];
}

function poolEvents(pool: 'hit' | 'magic', derived: number | undefined, { full, spent }: Pool): SheetEvent[] {
  const typed: SheetEvent[] =
    full === undefined || full === derived ? [] : [{ type: 'rqg.maximum-set', pool, to: full }];
  return [...typed, ...spending(pool, full ?? derived, spent)];
}

function weaponEvents(weapon: FoundWeapon, found: Adventurer): SheetEvent[] {
  const { name, hitPoints = 0, spent = 0 } = weapon;
  const by = Math.min(spent, hitPoints);
  const wear: SheetEvent[] = by > 0 ? [{ type: 'combat.weapon-worn', weapon: name, from: hitPoints, by }] : [];
  return [{ type: 'rqg.weapon-set', weapon: weaponOf(weapon, found) }, ...wear];
}

function featureEvents({ name: text }: { name: string }, place: number): SheetEvent[] {
  const id = `written ${place + 1}`;
  return [
    { type: 'chaos.feature-gained', id, source: 'written' },
    { type: 'chaos.feature-recorded', id, text },
  ];
}

function possessionEvents({ stores, gear, money, ransom }: Adventurer): (SheetEvent | false)[] {
  return [
    ...stores.flatMap(({ spent, ...store }): SheetEvent[] => [
      { type: 'rqg.store-set', store },
      ...spending({ store: store.name }, store.points, spent),
    ]),
    ...gear.map((item): SheetEvent => ({ type: 'possessions.item-set', item })),
    money > 0 && { type: 'possessions.money-changed', from: 0, by: money },
    ransom !== undefined && { type: 'possessions.ransom-set', to: ransom },
  ];
}

/** Characteristics come first, since a Total is kept against those that the sheet has by then. */
export function startingEvents(found: Adventurer): SheetEvent[] {
  const { characteristics, dice, abilities, cults, weapons, spells, hit, magic, move, reputation, features, notes } =
    found;
  const body = soundBody(found);
  const events: (SheetEvent | false)[] = [
    ...CHARACTERISTICS.map((name): SheetEvent | false => {
      const to = characteristics[name];
      return to !== undefined && { type: 'rqg.characteristic-set', name, to };
    }),
    Object.keys(dice).length > 0 && { type: 'combat.dice-set', dice },
    ...abilities.flatMap((ability) => abilityEvents(ability, found)),
    ...cults.flatMap(({ name, rank, runePoints, spent }): SheetEvent[] => [
      { type: 'rqg.cult-set', cult: { name, rank, runePoints } },
      ...spending({ cult: name }, runePoints, spent),
    ]),
    ...weapons.flatMap((weapon) => weaponEvents(weapon, found)),
    ...spells.map(({ isUnusual: _, ...spell }): SheetEvent => ({ type: 'rqg.spell-set', spell })),
    ...poolEvents('hit', maximumHitPoints(characteristics)?.result, hit),
    ...poolEvents('magic', maximumMagicPoints(characteristics)?.result, magic),
    writeBody(body) !== writeBody(HUMANOID) && { type: 'combat.body-set', body },
    move !== '' && { type: 'rqg.move-set', to: move },
    Boolean(reputation) && { type: 'rqg.reputation-set', to: reputation ?? 0 },
    ...features.flatMap(featureEvents),
    ...possessionEvents(found),
    notes !== '' && { type: 'rqg.notes-set', to: notes },
  ];
  return events.filter((event) => event !== false);
}

/** The sheet that bringing the adventurer in would give, by the app's own fold. */
export function sheetOf(found: Adventurer): WholeSheet {
  const { initial, evolve } = character;
  return startingEvents(found).reduce(evolve, { ...initial, name: found.name, game: 'rqg' });
}
