import { nameKey, plain } from '#engine/words.ts';
import type { Category, Characteristics } from './characteristics.ts';

export interface StandardSkill {
  readonly name: string;
  readonly category: Category;
  /** A flat chance, or a multiple of DEX. */
  readonly base: number | { readonly timesDex: number };
}

type Row = readonly [StandardSkill['base'], ...string[]];

const BASE_CHANCES: Partial<Record<Category, readonly Row[]>> = {
  agility: [
    [5, 'Boat', 'Drive', 'Ride'],
    [15, 'Swim'],
    [40, 'Climb'],
    [{ timesDex: 2 }, 'Dodge'],
    [{ timesDex: 3 }, 'Jump'],
  ],
  communication: [
    [0, 'Speak Other Language'],
    [5, 'Act', 'Art', 'Bargain', 'Disguise', 'Fast Talk', 'Intrigue'],
    [10, 'Dance', 'Orate', 'Sing'],
    [15, 'Charm', 'Intimidate'],
    [50, 'Speak Own Language'],
  ],
  knowledge: [
    [0, 'Alchemy', 'Bureaucracy', 'Library Use', 'Read/Write', 'Shiphandling'],
    [5, 'Lore', 'Herd', 'Treat Disease', 'Treat Poison'],
    [10, 'Battle', 'Evaluate', 'Farm', 'First Aid', 'Manage Household', 'Peaceful Cut'],
    [15, 'Game', 'Survival'],
    [25, 'Customs (own)'],
    [30, 'Homeland Lore (own)'],
  ],
  magic: [
    [0, 'Meditate', 'Sense Assassin', 'Sense Chaos', 'Spirit Dance', 'Spirit Lore', 'Understand Herd Beast'],
    [5, 'Worship'],
    [10, 'Prepare Corpse', 'Spirit Travel'],
    [20, 'Spirit Combat'],
  ],
  manipulation: [
    [5, 'Conceal', 'Devise', 'Play Instrument', 'Sleight'],
    [10, 'Craft'],
  ],
  perception: [
    [5, 'Track'],
    [20, 'Insight (own species)'],
    [25, 'Listen', 'Scan', 'Search'],
  ],
  stealth: [[10, 'Hide', 'Move Quietly']],
  weapons: [
    [5, '2H Axe', '2H Sword', 'Lance', 'Bow', 'Sling'],
    [10, '1H Axe', '1H Sword', 'Javelin'],
    [15, 'Kick', 'Dagger', '1H Mace', '2H Spear', 'Quarterstaff', 'Shield'],
    [25, 'Fist', 'Grapple', 'Crossbow'],
  ],
};

export const STANDARD_SKILLS: readonly StandardSkill[] = Object.entries(BASE_CHANCES).flatMap(([category, rows]) =>
  rows.flatMap(([base, ...names]) => names.map((name) => ({ name, category: category as Category, base }))),
);

/** Weapons that people write down as skills, each with the standard skill whose base chance it has, if we know one. */
export const WEAPON_SKILLS: ReadonlyMap<string, string | undefined> = new Map(
  Object.entries({
    '1H Axe': ['Battle Axe', 'Small Axe'],
    '2H Axe': ['Great Axe'],
    '1H Sword': ['Broadsword', 'Shortsword', 'Kopis', 'Rapier'],
    '2H Sword': ['Greatsword'],
    '2H Spear': ['Long Spear', 'Pike'],
    '1H Mace': ['Light Mace', 'Heavy Mace'],
    Bow: ['Composite Bow', 'Self Bow'],
    Shield: ['Small Shield', 'Medium Shield', 'Large Shield'],
    '': ['1H Spear', 'Short Spear'],
  }).flatMap(([skill, weapons]) => weapons.map((weapon) => [weapon, skill || undefined] as const)),
);

const byKey = new Map<string, StandardSkill | undefined>(STANDARD_SKILLS.map((skill) => [nameKey(skill.name), skill]));
for (const [weapon, skill = ''] of WEAPON_SKILLS) byKey.set(nameKey(weapon), byKey.get(nameKey(skill)));
byKey.set('speak', byKey.get(nameKey('Speak Other Language')));

const withoutSpeciality = (name: string): string => plain(name.replace(/\(.*/s, ''));

/** The standard skill behind a name such as `Worship (Ernalda)`, `Cult Lore`, `Speak Tradetalk` or `Broadsword`. */
export function standardSkill(name: string): StandardSkill | undefined {
  const stem = withoutSpeciality(name);
  const family = /^(speak|read\/write)\b|\b(lore|bow|shield)$/.exec(stem)?.[0] ?? '';
  return byKey.get(nameKey(name)) ?? byKey.get(nameKey(stem)) ?? byKey.get(nameKey(family));
}

export function baseChance({ base }: StandardSkill, characteristics: Characteristics): number {
  return typeof base === 'number' ? base : base.timesDex * (characteristics.DEX ?? 0);
}

/** What is learned from books is not improved by using it. */
export function learnsByUse(skill: string): boolean {
  return !/\blore$|^(alchemy|library\W*use|read\W*write)\b/.test(withoutSpeciality(skill));
}

export function isBow(skill: string): boolean {
  return /(?<!cross)bow$/.test(withoutSpeciality(skill));
}

export function isShield(skill: string): boolean {
  return standardSkill(skill)?.name === 'Shield';
}

export function isWorship(skill: string): boolean {
  return /^worship\b/.test(plain(skill));
}
