import { nameKey } from '#engine/words.ts';
import { CATEGORIES, type Category, type Characteristics } from '../../core/characteristics.ts';
import { abilityName, known, splitName, titled, usualCategory, withSubject } from '../../core/names.ts';
import { baseChance, STANDARD_SKILLS, standardSkill } from '../../core/skills.ts';
import type { Rated } from '../common/adventurer.ts';
import type { Item } from './schema.ts';

/** The words of an id such as `i.skill.fast-talk`, which is in English whatever the language of the names. */
const wordsOfId = ({ rqid = '' }: Item): string[] => rqid.split('.').slice(2).join('.').split('-').filter(Boolean);

export function runeOf(item: Item): Rated {
  const words = wordsOfId(item).filter((word) => !/^(element|power|form|condition)$/.test(word));
  const own = abilityName('rune', item.rune ?? item.name);
  const name = known('rune', words.join(' ')) ?? known('rune', own) ?? (titled(words.join(' ')) || own);
  return { kind: 'rune', name, rating: Math.max(0, item.chance ?? 0), checked: item.hasExperience };
}

/** An id may end with the subject, as `i.skill.worship-ernalda` does. */
function inEnglish(kind: Rated['kind'], item: Item, stem: string, subject: string): string {
  const words = wordsOfId(item).slice(0, 12);
  if (known(kind, stem) || nameKey(words.join('')).startsWith(nameKey(stem) || '.')) return stem;
  const beginnings = subject ? words.map((_, cut) => words.slice(0, words.length - cut)) : [words];
  return beginnings.map((each) => known(kind, each.join(' '))).find(Boolean) ?? stem;
}

/** A subject of `...` is a blank that nobody filled in. */
const filledIn = (subject: string): string => (/[\p{L}\p{N}]/u.test(subject) ? subject : '');

export function passionOf(item: Item): Rated {
  const [stem, named] = splitName(item.passion ?? item.name);
  const subject = filledIn(item.subject ?? (named || splitName(item.name)[1]));
  const name = abilityName('passion', withSubject(inEnglish('passion', item, stem, subject), subject));
  return { kind: 'passion', name, rating: Math.max(0, item.chance ?? 0), checked: item.hasExperience };
}

const FOUNDRY_CATEGORIES = new Map<string, Category>([
  ...CATEGORIES.map((category) => [category, category] as const),
  ...['meleeweapons', 'missileweapons', 'shields', 'naturalweapons'].map((each) => [each, 'weapons'] as const),
  ['otherskills', 'other'],
]);

export const categoryIn = ({ category = '' }: Item): Category | undefined => FOUNDRY_CATEGORIES.get(nameKey(category));

export function skillNameOf(item: Item): string {
  const suffix = / - (\w+)$/.exec(item.name);
  const label = suffix && FOUNDRY_CATEGORIES.has(nameKey(suffix[0])) ? item.name.slice(0, suffix.index) : item.name;
  const [written, named] = splitName(item.skillName ?? label);
  const subject = filledIn(item.specialization ?? (named || splitName(label)[1]));
  const stem = inEnglish('skill', item, written.replace(/, own$/i, ''), subject);
  const isOwn = !subject && /, own\b/i.test(`${label} ${written}`);
  const own = isOwn && STANDARD_SKILLS.find(({ name }) => name.startsWith(`${known('skill', stem)} (own`));
  return own ? own.name : abilityName('skill', withSubject(stem, subject));
}

export function skillOf(item: Item, characteristics: Characteristics, isCreature = false): Rated {
  const name = skillNameOf(item);
  const standard = standardSkill(name);
  const base = typeof standard?.base === 'object' ? baseChance(standard, characteristics) : (item.baseChance ?? 0);
  const experience = item.gainedChance ?? Math.max(0, (item.learnedChance ?? 0) - base);
  const skill = {
    kind: 'skill',
    name,
    category: categoryIn(item) ?? usualCategory(name),
    checked: item.hasExperience,
  } as const;
  return { ...skill, base, rating: experience, ...(isCreature && { lacksModifier: true }) };
}
