import { type Term, work } from '#dice/working.ts';
import { capitalised, plain } from '../words.ts';
import { type Characteristics, categoryModifier } from './characteristics.ts';
import { CHAOS, RUNES } from './runes.ts';
import { baseChance, learnsByUse, standardSkill } from './skills.ts';
import type { Ability, CoreSheet, Skill } from './state.ts';

/** An ability by name. One that is not on the sheet is a Rune at 0, or a skill at its base chance. */
export function abilityOf(sheet: CoreSheet, name: string): Ability {
  const own = sheet.abilities.get(name);
  if (own) return own;
  if (name === CHAOS || RUNES.includes(name)) return { kind: 'rune', rating: 0 };
  const standard = standardSkill(name);
  const base = standard ? baseChance(standard, sheet.characteristics) : 0;
  return { kind: 'skill', category: standard?.category ?? 'other', base, rating: 0 };
}

/** The name on the sheet that a typed one means, whatever its case or accents. */
export function nameOnSheet(sheet: CoreSheet, typed: string): string | undefined {
  return [...sheet.abilities.keys()].find((name) => plain(name) === plain(typed));
}

function skillTerms(name: string, skill: Skill, characteristics: Characteristics): Term[] {
  const label = `${capitalised(skill.category)} modifier`;
  const modifier = categoryModifier(skill.category, characteristics);
  if ('base' in skill) {
    if (skill.base === 0 && skill.rating === 0) return [{ label: 'Untrained', value: 0 }];
    return [
      { label: 'Base chance', value: skill.base },
      { label: 'Experience', value: skill.rating },
      { label, value: modifier },
    ];
  }
  const change = skill.rating === 0 ? 0 : modifier - categoryModifier(skill.category, skill.against);
  const typed = { label: name, value: skill.rating };
  return change === 0 ? [typed] : [typed, { label: `Change in ${label.toLowerCase()}`, value: change }];
}

/** The parts of an ability's Total, given the characteristics that feed its category. */
export function totalTerms(sheet: CoreSheet, name: string, characteristics: Characteristics): Term[] {
  const ability = abilityOf(sheet, name);
  return ability.kind === 'skill'
    ? skillTerms(name, ability, characteristics)
    : [{ label: name, value: ability.rating }];
}

/** The sheet's own rating, which no temporary effect touches. */
export function ratingOf(sheet: CoreSheet, name: string): number {
  return work(totalTerms(sheet, name, sheet.characteristics)).result;
}

/** The names of one kind of ability, in the sheet's order. Chaos, and Runes and Passions at 0, are left out. */
export function namesOf(sheet: CoreSheet, kind: Ability['kind']): string[] {
  return [...sheet.abilities]
    .filter(([name, ability]) => ability.kind === kind && name !== CHAOS && (kind === 'skill' || ability.rating > 0))
    .map(([name]) => name);
}

export function highestFirst(sheet: CoreSheet, names: readonly string[]): string[] {
  return names.toSorted((a, b) => ratingOf(sheet, b) - ratingOf(sheet, a));
}

export function takesChecks(sheet: CoreSheet, name: string): boolean {
  return abilityOf(sheet, name).kind !== 'skill' || learnsByUse(name);
}
