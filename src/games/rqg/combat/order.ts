import { isAfar, nameFor } from '#engine/companions.ts';
import { roundOf } from '#engine/fight.ts';
import { allUses, type Use } from '../core/weapons.ts';
import { isBroken, isShieldOf } from './defences.ts';
import type { Battlefield } from './define.ts';
import { actsOf, type Melee, type MeleeEvent, type Sighting } from './fight.ts';
import type { CombatSheet } from './state.ts';
import { dexOf, RANKS_IN_A_ROUND, ranksOf } from './strike-ranks.ts';
import { type Bodily, lookOf } from './wounds.ts';

/** A row of the fight. */
export interface Fighter extends Sighting {
  readonly id: string;
  readonly name: string;
  readonly isFoe: boolean;
  /** Missing if this phone cannot read it. */
  readonly sheet?: CombatSheet;
  readonly declared?: string;
  /** How many times they have acted in this round. Each uses up one of their ranks. */
  readonly acts: number;
}

export function sheetIn(field: Battlefield, id: string): CombatSheet | undefined {
  return id === field.owner ? field.sheet : field.others.get(id);
}

/** The weapon that was last used, or else the first that is no shield, unless it is broken. */
export function weaponInHand(sheet: Bodily['sheet']): Use | undefined {
  const whole = allUses(sheet).filter(({ weapon }) => !isBroken(sheet, weapon));
  return (
    whole.find(({ weapon }) => weapon === sheet.lastWeapon) ?? whole.find(({ weapon }) => !isShieldOf(sheet, weapon))
  );
}

function sight(present: Bodily, rivals: readonly Bodily[]): Sighting {
  const { sheet } = present;
  const use = weaponInHand(sheet);
  return {
    look: lookOf(present),
    ranks: ranksOf(present, use ? { kind: 'attack', use } : { kind: 'something else' }),
    behind: rivals.filter((rival) => dexOf(rival) > dexOf(present)).length,
    locations: sheet.body.map(({ name }) => name),
  };
}

/** Of the fighters whose sheets are here. */
function sightingsIn(field: Battlefield): Map<string, Sighting> {
  const held = [...(field.fight?.fighters.keys() ?? [])].flatMap((id) => {
    const sheet = sheetIn(field, id);
    return sheet ? { id, sheet, table: field.table } : [];
  });
  return new Map(held.map((present) => [present.id, sight(present, held)]));
}

export function showInFight(field: Battlefield): MeleeEvent[] {
  const { sightings } = field.fight as Melee;
  return [...sightingsIn(field)]
    .filter(([fighter, sighting]) => JSON.stringify(sighting) !== JSON.stringify(sightings.get(fighter)))
    .map(([fighter, sighting]) => ({ type: 'melee.sighted', fighter, sighting }));
}

const UNSEEN: Sighting = { look: 'unhurt', ranks: [], behind: 0, locations: [] };

const turnOf = ({ ranks, look }: Fighter, acts = 0): number =>
  (look === 'dead' || look === 'down' ? undefined : ranks[acts]) ?? Number.MAX_SAFE_INTEGER;

/** Who acts when in this round: by strike rank, then by DEX, and last those who cannot. */
export function orderOf(field: Battlefield): Fighter[] {
  const melee = field.fight as Melee | undefined;
  const [own, round = 0] = [sightingsIn(field), roundOf(field.table)];
  const readsAll = [...(melee?.sightings.keys() ?? [])].every((id) => own.has(id) || !melee?.fighters.has(id));
  const fighters = [...(melee?.fighters ?? [])].flatMap(([id, { isFoe = false }]): Fighter[] => {
    const [sheet, told, declaration] = [sheetIn(field, id), melee?.sightings.get(id), melee?.declarations.get(id)];
    if (!sheet && !isAfar(field, id)) return [];
    const seen = own.get(id) ?? told ?? UNSEEN;
    const carried = (declaration?.ranks ?? [])
      .map((rank) => rank - RANKS_IN_A_ROUND * (round - (declaration?.round ?? 0)))
      .filter((rank) => rank > 0);
    return [
      {
        ...seen,
        ...(carried.length > 0 && { ranks: carried, declared: declaration?.what }),
        behind: (readsAll ? seen : (told ?? seen)).behind,
        id,
        name: sheet?.name ?? nameFor(field, field.owner, id),
        isFoe,
        acts: actsOf(melee as Melee, id, round),
        sheet,
      },
    ];
  });
  return fighters.sort((a, b) => turnOf(a) - turnOf(b) || a.behind - b.behind);
}

/** Those who can still act in this round, in order. */
export function yetToAct(order: readonly Fighter[]): Fighter[] {
  const nextOf = (fighter: Fighter): number => turnOf(fighter, fighter.acts);
  return order
    .filter((fighter) => nextOf(fighter) <= RANKS_IN_A_ROUND)
    .sort((a, b) => nextOf(a) - nextOf(b) || a.behind - b.behind);
}
