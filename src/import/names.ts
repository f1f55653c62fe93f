import type { Category, Characteristic } from '#games/rqg/characteristics.ts';
import { CHAOS, RUNES } from '#games/rqg/runes.ts';
import { STANDARD_SKILLS, standardSkill } from '#games/rqg/skills.ts';
import type { Ability } from '#games/rqg/state.ts';
import { capitalised, plain } from '#games/words.ts';

type Kind = Ability['kind'];

export const CHARACTERISTIC_NAMES: ReadonlyMap<Characteristic, string> = new Map([
  ['STR', 'strength'],
  ['CON', 'constitution'],
  ['SIZ', 'size'],
  ['DEX', 'dexterity'],
  ['INT', 'intelligence'],
  ['POW', 'power'],
  ['CHA', 'charisma'],
]);

/** Only a name's letters and digits, so that case, accents, spacing and hyphens never matter. */
export const keyOf = (name: string): string => plain(name).replace(/[^\p{L}\p{N}]/gu, '');

export const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** `Worship (Ernalda)` is `Worship` and `Ernalda`. */
export function partsOf(name: string): [stem: string, subject: string] {
  const open = name.indexOf('(');
  return open > 0 && name.endsWith(')') ? [name.slice(0, open).trim(), name.slice(open + 1, -1).trim()] : [name, ''];
}

export const withSubject = (stem: string, subject: string): string => (subject ? `${stem} (${subject})` : stem);

const LORES = ['Animal', 'Celestial', 'Cult', 'Elder Race', 'Mineral', 'Plant'].map((field) => `${field} Lore`);
const WEAPONS = [
  ...['Battle Axe', 'Small Axe', 'Great Axe', 'Broadsword', 'Shortsword', 'Greatsword', 'Kopis', 'Rapier'],
  ...['1H Spear', 'Short Spear', 'Long Spear', 'Pike', 'Light Mace', 'Heavy Mace', 'Composite Bow', 'Self Bow'],
  ...['Small Shield', 'Medium Shield', 'Large Shield'],
];
const OTHER_SPELLINGS = {
  Fire: ['Fire/Sky', 'Sky/Fire', 'Sky'],
  Air: ['Air/Storm', 'Storm'],
  Fertility: ['Life', 'Fertility/Life', 'Life/Fertility'],
  Movement: ['Mobility', 'Change', 'Movement/Change'],
};

const spellings = (names: readonly string[]) => new Map(names.map((name) => [keyOf(name), name]));

const KNOWN: Record<Kind, ReadonlyMap<string, string>> = {
  rune: new Map([
    ...spellings([...RUNES, CHAOS]),
    ...Object.entries(OTHER_SPELLINGS).flatMap(([rune, others]) => others.map((each) => [keyOf(each), rune] as const)),
  ]),
  passion: spellings(['Devotion', 'Fear', 'Hate', 'Honor', 'Honour', 'Love', 'Loyalty']),
  skill: spellings([...STANDARD_SKILLS.map(({ name }) => partsOf(name)[0]), ...LORES, ...WEAPONS]),
};

/** The usual spelling of a name without its subject, if it is a usual name. */
export function known(kind: Kind, stem: string): string | undefined {
  return KNOWN[kind].get(keyOf(stem));
}

export function kindOf(name: string): Kind | undefined {
  return (['rune', 'passion', 'skill'] as const).find((kind) => known(kind, partsOf(name)[0]));
}

export function categoryOf(skill: string): Category {
  const [stem] = partsOf(skill);
  if (WEAPONS.includes(stem)) return 'weapons';
  if (/^speak\b/i.test(stem)) return 'communication';
  const sameStem = STANDARD_SKILLS.find(({ name }) => partsOf(name)[0] === stem);
  return (standardSkill(skill) ?? sameStem ?? standardSkill(stem.split(' ')[0] ?? ''))?.category ?? 'other';
}

const SMALL_WORDS = new Set(['a', 'and', 'of', 'the']);

export function titled(text: string): string {
  const word = (each: string, at: number): string => (at > 0 && SMALL_WORDS.has(each) ? each : capitalised(each));
  return text.toLowerCase().replace(/[\p{L}\p{M}'’]+/gu, word);
}

/** Text that is all in capitals has lost its case, so it gets the likeliest. */
export function recased(text: string): string {
  return text === text.toUpperCase() && /\p{Lu}{3}/u.test(text) ? titled(text) : text;
}

/** A name as a player writes it, and as the sheet's standard skills have it. */
export function abilityName(kind: Kind, written: string): string {
  const name = recased(oneLine(written));
  const [stem, subject] = partsOf(name);
  if (kind === 'rune') {
    const bare = /^(element|power|form|condition)$/i.test(subject) ? stem : name;
    return known(kind, bare.replace(/ rune$/i, '')) ?? bare;
  }
  const standard = kind === 'skill' && STANDARD_SKILLS.find((skill) => plain(skill.name) === plain(name));
  if (standard) return standard.name;
  const usual = known(kind, stem);
  return usual ? withSubject(usual, subject) : name;
}
