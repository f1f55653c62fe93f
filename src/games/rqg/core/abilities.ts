import { sum } from '#dice/dice.ts';
import { type Term, work } from '#dice/working.ts';
import { capitalised, nameKey } from '#engine/words.ts';
import {
  type Category,
  CHARACTERISTICS,
  type Characteristics,
  categoryModifier,
  characteristicsBehind,
} from './characteristics.ts';
import { abilityName, usualCategory } from './names.ts';
import { CHAOS, RUNES } from './runes.ts';
import { baseChance, learnsByUse, standardSkill } from './skills.ts';
import type { Ability, BuiltSkill, RqgSheet, Skill, TypedSkill } from './state.ts';

/** An ability by name. One that is not on the sheet is a Rune at 0, or a skill at its base chance. */
export function abilityOf(sheet: RqgSheet, name: string): Ability {
  const own = sheet.abilities.get(name);
  if (own) return own;
  if (name === CHAOS || RUNES.includes(name)) return { kind: 'rune', rating: 0 };
  const standard = standardSkill(name);
  const base = standard ? baseChance(standard, sheet.characteristics) : 0;
  return builtSkill(sheet, name, { category: usualCategory(name), base, rating: 0 });
}

/** A skill from its parts. A base that is the skill's usual multiple of DEX goes on following DEX. */
export function builtSkill(sheet: RqgSheet, name: string, parts: Omit<BuiltSkill, 'kind'>): BuiltSkill {
  const standard = standardSkill(name);
  const isUsual = standard && baseChance(standard, sheet.characteristics) === parts.base;
  return { kind: 'skill', ...parts, ...(isUsual && typeof standard.base === 'object' && standard.base) };
}

export function categoryOf(sheet: RqgSheet, name: string): Category {
  const ability = abilityOf(sheet, name);
  return ability.kind === 'skill' ? ability.category : 'other';
}

/** The name on the sheet that a typed one means, whatever its case, accents or spacing. */
export function nameOnSheet(sheet: RqgSheet, typed: string): string | undefined {
  const key = nameKey(typed);
  return sheet.abilities.has(typed) ? typed : [...sheet.abilities.keys()].find((name) => nameKey(name) === key);
}

/** A typed name in the spelling that the sheet or the rules already have for it. */
export function spelled(sheet: RqgSheet, kind: Ability['kind'], typed: string): string {
  const usual = abilityName(kind, typed);
  const reserved = [...CHARACTERISTICS, ...RUNES, CHAOS].find((name) => nameKey(name) === nameKey(typed));
  return nameOnSheet(sheet, typed) ?? nameOnSheet(sheet, usual) ?? reserved ?? usual;
}

/** A typed Total taken apart, where the skill is a standard one and what is left for experience makes sense. */
function partsOf(name: string, { category, against, rating }: TypedSkill): BuiltSkill | undefined {
  const standard = standardSkill(name);
  if (standard?.category !== category || rating === 0) return undefined;
  if (characteristicsBehind(category).some((behind) => against[behind] === undefined)) return undefined;
  const base = baseChance(standard, against);
  const experience = rating - base - categoryModifier(category, against);
  return experience < 0 || base + experience === 0 ? undefined : { kind: 'skill', category, base, rating: experience };
}

function skillTerms(name: string, given: Skill, characteristics: Characteristics): Term[] {
  const skill = 'base' in given ? given : (partsOf(name, given) ?? given);
  const label = `${capitalised(skill.category)} modifier`;
  const modifier = categoryModifier(skill.category, characteristics);
  if ('base' in skill) {
    const base = skill.timesDex ? skill.timesDex * (characteristics.DEX ?? 0) : skill.base;
    if (base === 0 && skill.rating === 0) return [{ label: 'Untrained', value: 0 }];
    return [
      { label: 'Base chance', value: base },
      { label: 'Experience', value: skill.rating },
      { label, value: modifier },
    ];
  }
  const change = skill.rating === 0 ? 0 : modifier - categoryModifier(skill.category, skill.against);
  const typed = { label: name, value: skill.rating };
  return change === 0 ? [typed] : [typed, { label: `Modifier in ${label.toLowerCase()}`, value: change }];
}

/** The parts of an ability's Total, given the characteristics that feed its category. */
export function totalTerms(sheet: RqgSheet, name: string, characteristics: Characteristics): Term[] {
  const ability = abilityOf(sheet, name);
  if (ability.kind !== 'skill') return [{ label: name, value: ability.rating }];
  const terms = skillTerms(name, ability, characteristics);
  const total = sum(terms.map(({ value }) => value));
  return total < 0 ? [...terms, { label: 'No rating is below 0', value: -total }] : terms;
}

/** The sheet's own rating, which no temporary effect touches. */
export function ratingOf(sheet: RqgSheet, name: string): number {
  return work(totalTerms(sheet, name, sheet.characteristics)).result;
}

/** The names of one kind of ability, in the sheet's order. Chaos, and Runes and Passions at 0, are left out. */
export function namesOf(sheet: RqgSheet, kind: Ability['kind']): string[] {
  return [...sheet.abilities]
    .filter(([name, ability]) => ability.kind === kind && name !== CHAOS && (kind === 'skill' || ability.rating > 0))
    .map(([name]) => name);
}

export function highestFirst(sheet: RqgSheet, names: readonly string[]): string[] {
  return names.toSorted((a, b) => ratingOf(sheet, b) - ratingOf(sheet, a));
}

export function takesChecks(sheet: RqgSheet, name: string): boolean {
  return abilityOf(sheet, name).kind !== 'skill' || learnsByUse(name);
}
