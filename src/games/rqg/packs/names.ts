import { capitalised, nameKey } from '#engine/words.ts';
import { CATEGORIES, CHARACTERISTICS } from '../core/characteristics.ts';
import type { Target } from '../core/effects.ts';
import { CHAOS, RUNES } from '../core/runes.ts';
import { STANDARD_SKILLS, WEAPON_SKILLS } from '../core/skills.ts';

// What a pack calls the parts of a RuneQuest sheet.

export const POOLS = new Map([
  ['Hit points', 'hit'],
  ['Magic points', 'magic'],
] as const);

export const [RUNE_POINTS, REPUTATION] = ['Rune points', 'Reputation'];

export const ABILITIES = [
  ...new Set([...RUNES, CHAOS, ...STANDARD_SKILLS.map(({ name }) => name), ...WEAPON_SKILLS.keys()]),
];

export const GROUPS = new Map<string, Target>([
  ['All rolls', { kind: 'everything' }],
  ['Attacks', { kind: 'attacks' }],
  ['Damage', { kind: 'damage' }],
  ['Armour', { kind: 'armour' }],
  ['Strike rank', { kind: 'strike rank' }],
  ['Runes', { kind: 'runes' }],
  ...CATEGORIES.map((name) => [`${capitalised(name)} skills`, { kind: 'category', name }] as const),
]);

export const characteristicNamed = (name: string) => CHARACTERISTICS.find((each) => nameKey(each) === nameKey(name));

export function targetNamed(name: string): Target {
  const [group, characteristic] = [
    [...GROUPS].find(([each]) => nameKey(each) === nameKey(name)),
    characteristicNamed(name),
  ];
  if (characteristic) return { kind: 'characteristic', name: characteristic };
  return group?.[1] ?? { kind: 'ability', name: ABILITIES.find((each) => nameKey(each) === nameKey(name)) ?? name };
}
