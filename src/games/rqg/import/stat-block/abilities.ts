import { nameKey, plain } from '#engine/words.ts';
import { abilityName, kindOf, oneLine, splitName, usualCategory } from '../../core/names.ts';
import { WEAPON_SKILLS } from '../../core/skills.ts';
import { type Adventurer, KIND_NAMES, type Rated, withSkillRenamed } from '../common/adventurer.ts';
import { readRatings } from './ratings.ts';
import { isUsualSkill } from './recognise.ts';
import { readAttacks } from './weapons.ts';

type Kind = Rated['kind'];

export interface Heading extends Pick<Rated, 'category' | 'listedUnder'> {
  /** It is as Skein exports it, and so says where the player keeps each skill. */
  readonly isExact?: boolean;
}

function skillOf(name: string, rating: number, { category, listedUnder, isExact }: Heading, found: Adventurer): Rated {
  const usual = usualCategory(name);
  // Weapons share the manipulation modifier, so they are often listed under it.
  const isAstray = category && usual !== 'other' && usual !== category && !isExact;
  if (isAstray && !(usual === 'weapons' && category === 'manipulation'))
    found.assumed.push(`${name} is listed under ${category}, and is put under ${usual}.`);
  const isUnusual = !isUsualSkill(name);
  return {
    kind: 'skill',
    name,
    rating,
    listedUnder,
    category: isAstray ? usual : (category ?? usual),
    ...(isUnusual && { isUnusual }),
  };
}

function rated(kind: Kind, written: string, rating: number, found: Adventurer, heading: Heading = {}): Rated {
  const name = abilityName(kind, written);
  if (kind === 'skill') return skillOf(name, rating, heading, found);
  return { kind, name, rating, ...(!kindOf(name) && { isUnusual: true }) };
}

const isPair = (name: string): boolean => !kindOf(name) && name.split('/').every((half) => kindOf(half) === 'rune');
const whatIs = (name: string): Kind | undefined => kindOf(name) ?? (isUsualSkill(name) ? 'skill' : undefined);

/** An entry is what its name says, and one with an unknown name is what the entry before it was. */
export function readList(listed: Kind, body: string, found: Adventurer, heading?: Heading): string {
  const { entries, unread, assumed } = readRatings(readAttacks(body, found));
  found.assumed.push(...assumed);
  let kind = listed;
  for (const { name, rating } of entries) {
    if (/^reputation$/i.test(name)) found.reputation = rating;
    else if (isPair(name)) unread.push(`${name} ${rating}% (which of the two?)`);
    else {
      const before = kind;
      kind = whatIs(name) ?? (listed === 'skill' ? listed : kind);
      // A line such as `Spirit Combat: 55%` often follows the Runes or Passions with no label of its own.
      if (kind !== before && kind !== listed && nameKey(name) !== 'spiritcombat')
        found.assumed.push(`${name} is listed among the ${KIND_NAMES[listed]}s, and is read as a ${KIND_NAMES[kind]}.`);
      found.abilities.push(rated(kind, name, rating, found, heading));
    }
  }
  return unread.join('\n');
}

/** A line under no label is taken only if it is all weapons and well-known abilities. Returns what is left of it. */
export function readStray(
  line: string,
  found: Adventurer,
  kinds: readonly Kind[] = ['rune', 'passion', 'skill'],
): string {
  const rest = kinds.includes('skill') ? readAttacks(line, found) : line;
  const { entries, unread } = rest.includes('%') ? readRatings(rest) : { entries: [], unread: [rest] };
  const isKnown = entries.every(({ name }) => kinds.some((kind) => kind === whatIs(name)));
  if (unread.length > 0 || !isKnown)
    return /[\p{L}\p{N}]/u.test(rest) ? oneLine(rest).replace(/^[.,;] ?|[,;]$/g, '') : '';
  found.abilities.push(...entries.map(({ name, rating }) => rated(whatIs(name) ?? 'skill', name, rating, found)));
  return '';
}

const withoutHands = (name: string): string => nameKey(name.replace(/\b[12]H\b/gi, ''));

/** `1H Axe (Battle Axe)` and `1H Axe` are both skills for a `1H Battle Axe`. */
function isSkillFor(skill: string, weapon: string): boolean {
  const kind = [...WEAPON_SKILLS].find(([each]) => withoutHands(each) === withoutHands(weapon))?.[1];
  const hands = [skill, weapon].map((name) => /\b[12]H\b/i.exec(name)?.[0]);
  if (hands.every(Boolean) && hands[0] !== hands[1]) return false;
  return splitName(skill).some((part) => withoutHands(part) === withoutHands(weapon)) || skill === kind;
}

/** A weapon's skill may be both listed and in the table, which has its Total. The two become one. */
export function mergeWeaponSkills(found: Adventurer, tabled: readonly Rated[]): void {
  const listed = found.abilities.filter((each) => each.kind === 'skill' && !tabled.includes(each));
  for (const row of tabled.slice(0, 100)) {
    const sameName = listed.find(({ name }) => plain(name) === plain(row.name));
    const twin = (sameName ? [sameName] : listed.filter(({ name }) => isSkillFor(name, row.name))).find(
      ({ rating, listedUnder = 0 }) => row.rating === rating || row.rating === rating + listedUnder,
    );
    if (!twin) continue;
    const category = twin.category === 'other' || twin.category === 'manipulation' ? row.category : twin.category;
    const merged = { ...row, name: twin.name, category };
    found.abilities = found.abilities.flatMap((each) => (each === twin ? merged : each === row ? [] : each));
    found.weapons = found.weapons.map((weapon) => withSkillRenamed(weapon, row.name, twin.name));
  }
}
