import { query } from '#engine/triggers.ts';
import { nameKey } from '#engine/words.ts';
import type { TableWorld, World } from '#engine/world.ts';
import type { Weapon, WrittenUse } from './particulars.ts';

type Type = NonNullable<WrittenUse['type']>;
type Use = Omit<WrittenUse, 'skill'> & { readonly skill?: string };

/** A weapon before anyone carries it. Its skill is the one of its own name, unless a use names another. */
export interface CommonWeapon extends Use, Pick<Weapon, 'name' | 'hitPoints'> {
  readonly more?: readonly Use[];
}

function held(grip: 'one-handed' | 'two-handed') {
  return (name: string, damage: string, hitPoints: number, rank: number, type: Type): CommonWeapon => ({
    name,
    damage,
    hitPoints,
    rank,
    type,
    grip,
    addsBonus: true,
  });
}

const [oneHanded, twoHanded] = [held('one-handed'), held('two-handed')];
const BOW = { type: 'impale', grip: 'shot', repeats: true, addsBonus: false } as const;
const HALF_BONUS = { addsBonus: true, halved: true };

export const COMMON_WEAPONS: readonly CommonWeapon[] = [
  oneHanded('Broadsword', '1D8+1', 12, 2, 'slash'),
  oneHanded('Shortsword', '1D6+1', 12, 3, 'impale'),
  oneHanded('Kopis', '1D8+1', 12, 2, 'slash'),
  twoHanded('Greatsword', '2D8', 12, 1, 'slash'),
  oneHanded('Dagger', '1D4+2', 6, 4, 'impale'),
  oneHanded('Battle Axe', '1D8+2', 8, 3, 'slash'),
  twoHanded('Great Axe', '2D6+2', 10, 2, 'slash'),
  {
    ...oneHanded('Short Spear', '1D6+1', 10, 2, 'impale'),
    more: [{ damage: '1D8+1', rank: 1, type: 'impale', grip: 'two-handed', addsBonus: true, skill: '2H Spear' }],
  },
  twoHanded('Long Spear', '1D10+1', 10, 0, 'impale'),
  oneHanded('Lance', '1D10+1', 10, 0, 'impale'),
  oneHanded('Light Mace', '1D6+2', 6, 3, 'crush'),
  oneHanded('Heavy Mace', '1D8+2', 10, 3, 'crush'),
  twoHanded('Quarterstaff', '1D8', 8, 0, 'crush'),
  oneHanded('Fist', '1D3', 0, 4, 'crush'),
  oneHanded('Kick', '1D6', 0, 4, 'crush'),
  oneHanded('Small Shield', '1D3', 8, 3, 'crush'),
  oneHanded('Medium Shield', '1D4', 12, 3, 'crush'),
  oneHanded('Large Shield', '1D6', 16, 3, 'crush'),
  { name: 'Self Bow', damage: '1D6+1', hitPoints: 5, ...BOW },
  { name: 'Composite Bow', damage: '1D8+1', hitPoints: 7, ...BOW },
  { name: 'Sling', damage: '1D8', hitPoints: 0, ...BOW, type: 'crush', ...HALF_BONUS },
  { name: 'Javelin', damage: '1D10', hitPoints: 8, type: 'impale', grip: 'thrown', ...HALF_BONUS },
];

const byKey = new Map(COMMON_WEAPONS.map((weapon) => [nameKey(weapon.name), weapon]));

/** It knows `broad sword`, `1H Short Spear` and `Dagger (bronze)` too. */
export function commonWeapon(name: string): CommonWeapon | undefined {
  return byKey.get(nameKey(name.replace(/\(.*|\b[12]H\b/gis, '')));
}

/** Those that a table has listed beside these. */
export const listedWeapons = query<void, CommonWeapon>('rqg: listed weapons');

/** The common weapons and the table's own, which replace any of the same name. */
export function weaponsAt(world: TableWorld): CommonWeapon[] {
  const all = [...COMMON_WEAPONS, ...listedWeapons.ask(world as World)];
  return [...new Map(all.map((weapon) => [nameKey(weapon.name), weapon])).values()];
}

export function weaponAmong(weapons: readonly CommonWeapon[], name: string): CommonWeapon | undefined {
  const named = (wanted = ''): CommonWeapon | undefined =>
    weapons.find((each) => nameKey(each.name) === nameKey(wanted));
  return named(name) ?? named(commonWeapon(name)?.name);
}
