import { sum } from '#dice/dice.ts';
import type { Term, Working } from '#dice/working.ts';

export const CHARACTERISTICS = ['STR', 'CON', 'SIZ', 'DEX', 'INT', 'POW', 'CHA'] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];

/** One that is missing has not been asked for yet. One at 0 is one that the creature lacks. */
export type Characteristics = Readonly<Partial<Record<Characteristic, number>>>;

export function isCharacteristic(name: string): name is Characteristic {
  return CHARACTERISTICS.includes(name as Characteristic);
}

export const CATEGORIES = [
  'agility',
  'communication',
  'knowledge',
  'magic',
  'manipulation',
  'perception',
  'stealth',
  'weapons',
  'other',
] as const;

export type Category = (typeof CATEGORIES)[number];

type Influence = (value: number) => number;

export const primary: Influence = (value) => 5 * (Math.ceil(value / 4) - 3);
export const secondary: Influence = (value) => (value <= 4 ? -5 : 5 * Math.max(0, Math.ceil(value / 4) - 4));
const against =
  (influence: Influence): Influence =>
  (value) =>
    0 - influence(value);

const HANDS = { DEX: primary, INT: primary, STR: secondary, POW: secondary };

const INFLUENCES: Record<Category, Partial<Record<Characteristic, Influence>>> = {
  agility: { DEX: primary, STR: secondary, POW: secondary, SIZ: against(secondary) },
  communication: { CHA: primary, INT: secondary, POW: secondary },
  knowledge: { INT: primary, POW: secondary },
  magic: { POW: primary, CHA: secondary },
  manipulation: HANDS,
  perception: { INT: primary, POW: secondary },
  stealth: { DEX: primary, INT: primary, SIZ: against(primary), POW: against(secondary) },
  weapons: HANDS,
  other: {},
};

export function characteristicsBehind(category: Category): Characteristic[] {
  return CHARACTERISTICS.filter((name) => INFLUENCES[category][name]);
}

/** Unlike a chance, it can be below 0. */
export function modifierWorking(category: Category, characteristics: Characteristics): Working {
  const terms = CHARACTERISTICS.flatMap((name): Term[] => {
    const [value, influence] = [characteristics[name], INFLUENCES[category][name]];
    return value && influence ? [{ label: `${name} ${value} gives`, value: influence(value) }] : [];
  });
  return { terms, factors: [], additions: [], result: sum(terms.map(({ value }) => value)) };
}

export function categoryModifier(category: Category, characteristics: Characteristics): number {
  return modifierWorking(category, characteristics).result;
}
