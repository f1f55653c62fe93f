import { parseNotation } from '#dice/notation.ts';
import { listed } from '#engine/words.ts';
import { faultInBody } from '../combat/body-text.ts';
import { maximumHitPoints, maximumMagicPoints } from '../core/attributes.ts';
import { CHARACTERISTICS } from '../core/characteristics.ts';
import { apartFromBonus } from '../core/printed-damage.ts';
import { PAIRS } from '../core/runes.ts';
import { type Adventurer, type FoundUse, KIND_NAMES } from './common/adventurer.ts';

/** Something that was read, and may be wrong. It goes once it is corrected. */
export interface Doubt {
  /** The names of the entries that it is about. */
  readonly about: readonly string[];
  readonly text: string;
}

const MOST_LIKELY = { characteristic: 50, rune: 100, passion: 100, skill: 150, spell: 10, runePoints: 25, armour: 20 };
const USUAL_SIDES = new Set([2, 3, 4, 6, 8, 10, 12, 20, 100]);
const MOST_LIKELY_DICE = 10;
const MOST_LIKELY_PLUS = 12;

const on = (name: string, text: string): Doubt[] => [{ about: [name], text }];
const ifAbove = (most: number, name: string, value = 0, unit = ''): Doubt[] =>
  value > most ? on(name, `${name} has ${value}${unit}, which is unusually high.`) : [];

function unusualNames({ abilities, spells }: Adventurer): Doubt[] {
  const lists = [
    ...Object.entries(KIND_NAMES).map(
      ([kind, noun]) => [noun, abilities.filter((each) => each.kind === kind)] as const,
    ),
    ['spell', spells] as const,
  ];
  return lists.flatMap(([noun, entries]) => {
    const about = entries.filter(({ isUnusual }) => isUnusual).map(({ name }) => name);
    return about.length > 0
      ? { about, text: `Skein knows no ${noun} called ${about.map((name) => `“${name}”`).join(' or ')}.` }
      : [];
  });
}

function outOfRange({ characteristics, abilities, spells, cults, body, reputation }: Adventurer): Doubt[] {
  return [
    ...CHARACTERISTICS.flatMap((name) => ifAbove(MOST_LIKELY.characteristic, name, characteristics[name])),
    ...abilities.flatMap(({ kind, name, base = 0, rating }) => ifAbove(MOST_LIKELY[kind], name, base + rating, '%')),
    ...ifAbove(100, 'Reputation', reputation, '%'),
    ...spells.flatMap(({ name, points }) => ifAbove(MOST_LIKELY.spell, name, points, ' points')),
    ...cults.flatMap(({ name, runePoints }) => ifAbove(MOST_LIKELY.runePoints, name, runePoints, ' Rune points')),
    ...body.flatMap(({ name, armour }) => ifAbove(MOST_LIKELY.armour, name, armour, ' armour')),
  ];
}

function unevenPairs({ abilities }: Adventurer): Doubt[] {
  return PAIRS.flatMap((about) => {
    const [a, b] = about.map((rune) => abilities.find(({ name }) => name === rune)?.rating);
    return a && b && a + b !== 100 ? { about, text: `${listed(about)} add up to ${a + b}%, and not to 100%.` } : [];
  });
}

function oddDice(name: string, dice: string): Doubt[] {
  const read = parseNotation(dice);
  if ('error' in read) return on(name, `${name} has “${dice}”, which cannot be rolled.`);
  const sides = [...read.added, ...read.subtracted];
  const isOdd = sides.some((each) => !USUAL_SIDES.has(each)) || sides.length > MOST_LIKELY_DICE;
  return isOdd ? on(name, `${name} has ${dice}, which is an odd roll.`) : [];
}

function inUse(
  name: string,
  { damage, addsBonus, skill }: FoundUse,
  { characteristics, abilities }: Adventurer,
): Doubt[] {
  const hasBuild = characteristics.STR !== undefined && characteristics.SIZ !== undefined;
  const isUnexplained = addsBonus === undefined && hasBuild && !apartFromBonus(damage, name, characteristics);
  const plus = Math.max(0, ...(damage.match(/(?<=[-+])\d+(?![\dD])/g) ?? []).map(Number));
  return [
    ...oddDice(name, damage),
    ...(plus > MOST_LIKELY_PLUS ? on(name, `${name} has ${damage}, which adds unusually much.`) : []),
    ...(isUnexplained
      ? on(name, `${name} ${damage} does not end in the damage bonus, so it is kept as printed and none is added.`)
      : []),
    ...(abilities.some((each) => each.name === skill)
      ? []
      : on(name, `${name} is used with ${skill}, which has no rating.`)),
  ];
}

function inPools({ characteristics, hit, magic }: Adventurer): Doubt[] {
  const pools = [
    ['Hit points', hit.full, maximumHitPoints(characteristics)?.result],
    ['Magic points', magic.full, maximumMagicPoints(characteristics)?.result],
  ] as const;
  return pools.flatMap(([name, full, derived]) =>
    full === undefined || derived === undefined || full === derived
      ? []
      : on(name, `${name} are written as ${full}, where the characteristics give ${derived}.`),
  );
}

function standingGuesses({ guesses, characteristics, body }: Adventurer): Doubt[] {
  const values = new Map([
    ...Object.entries(characteristics),
    ...body.map(({ name, armour }) => [name, armour] as const),
  ]);
  return guesses.flatMap(({ name, value, text }) => (values.get(name) === value ? on(name, text) : []));
}

export function doubtsOn(found: Adventurer): Doubt[] {
  const fault = faultInBody(found.body);
  return [
    ...unusualNames(found),
    ...standingGuesses(found),
    ...outOfRange(found),
    ...unevenPairs(found),
    ...inPools(found),
    ...Object.entries(found.dice).flatMap(([name, dice]) =>
      /^\d+D6([-+]\d+)?$/.test(dice) ? [] : oddDice(name, dice),
    ),
    ...found.weapons.flatMap((weapon) =>
      [weapon, ...(weapon.more ?? [])].flatMap((use) => inUse(weapon.name, use, found)),
    ),
    ...(fault ? on('Hit locations', `The hit locations are left out until they are corrected. ${fault}`) : []),
  ];
}
