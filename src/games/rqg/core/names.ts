import { capitalised, nameKey, plain } from '#engine/words.ts';
import type { Category } from './characteristics.ts';
import { CHAOS, RUNES } from './runes.ts';
import { STANDARD_SKILLS, standardSkill, WEAPON_SKILLS } from './skills.ts';
import type { Ability } from './state.ts';

// The one vocabulary for abilities, whether a player types them or an importer reads them.

type Kind = Ability['kind'];

export const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** `Worship (Ernalda)` is `Worship` and `Ernalda`. */
export function splitName(name: string): [stem: string, subject: string] {
  const open = name.indexOf('(');
  return open > 0 && name.endsWith(')') ? [name.slice(0, open).trim(), name.slice(open + 1, -1).trim()] : [name, ''];
}

export const withSubject = (stem: string, subject: string): string => (subject ? `${stem} (${subject})` : stem);

const LORES = ['Animal', 'Celestial', 'Cult', 'Elder Race', 'Mineral', 'Plant'].map((field) => `${field} Lore`);
const OTHER_SPELLINGS = {
  Fire: ['Fire/Sky', 'Sky/Fire', 'Sky'],
  Air: ['Air/Storm', 'Storm'],
  Fertility: ['Life', 'Fertility/Life', 'Life/Fertility'],
  Movement: ['Mobility', 'Modifier', 'Movement/Modifier'],
};

const spellings = (names: readonly string[]) => new Map(names.map((name) => [nameKey(name), name]));

const KNOWN: Record<Kind, ReadonlyMap<string, string>> = {
  rune: new Map([
    ...spellings([...RUNES, CHAOS]),
    ...Object.entries(OTHER_SPELLINGS).flatMap(([rune, others]) =>
      others.map((each) => [nameKey(each), rune] as const),
    ),
  ]),
  passion: spellings(['Devotion', 'Fear', 'Hate', 'Honor', 'Honour', 'Love', 'Loyalty']),
  skill: spellings([...STANDARD_SKILLS.map(({ name }) => splitName(name)[0]), ...LORES, ...WEAPON_SKILLS.keys()]),
};

/** The usual spelling of a name without its subject, if it is a usual name. */
export function known(kind: Kind, stem: string): string | undefined {
  return KNOWN[kind].get(nameKey(stem));
}

export function kindOf(name: string): Kind | undefined {
  return (['rune', 'passion', 'skill'] as const).find((kind) => known(kind, splitName(name)[0]));
}

export function usualCategory(skill: string): Category {
  const [stem] = splitName(skill);
  const usual = known('skill', stem) ?? stem;
  if (WEAPON_SKILLS.has(usual)) return 'weapons';
  const sameStem = STANDARD_SKILLS.find(({ name }) => splitName(name)[0] === usual);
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
  const [stem, subject] = splitName(name);
  if (kind === 'rune') {
    const bare = /^(element|power|form|condition)$/i.test(subject) ? stem : name;
    return known(kind, bare.replace(/ rune$/i, '')) ?? bare;
  }
  const standard = kind === 'skill' && STANDARD_SKILLS.find((skill) => plain(skill.name) === plain(name));
  if (standard) return standard.name;
  const usual = known(kind, stem);
  return usual ? withSubject(usual, subject) : name;
}
