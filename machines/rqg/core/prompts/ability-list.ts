import type { Option } from '#engine/field.ts';
import { abilityOf, categoryOf } from '#games/rqg/core/abilities.ts';
import { chanceOf, type Present, type Subject } from '#games/rqg/core/chance.ts';
import { isCharacteristic } from '#games/rqg/core/characteristics.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';

/** What is on the sheet comes first. */
const GROUPS = [
  'Skills',
  'Runes',
  'Passions',
  'Characteristics',
  'Skills at their base chance',
  'Untrained weapons',
  'Runes at 0',
] as const;

function groupOf(sheet: RqgSheet, name: string): (typeof GROUPS)[number] {
  if (isCharacteristic(name)) return 'Characteristics';
  const { kind, rating } = abilityOf(sheet, name);
  if (kind === 'passion') return 'Passions';
  if (kind === 'rune') return rating > 0 ? 'Runes' : 'Runes at 0';
  if (sheet.abilities.has(name)) return 'Skills';
  return categoryOf(sheet, name) === 'weapons' ? 'Untrained weapons' : 'Skills at their base chance';
}

export function subjectNamed(name: string): Subject {
  return isCharacteristic(name) ? { characteristic: name, times: 5 } : name;
}

export function nameSubject(subject: Subject): string | undefined {
  if (typeof subject === 'string') return subject;
  return 'terms' in subject ? undefined : `${subject.characteristic} × ${subject.times}`;
}

/** Abilities and characteristics to pick from, under headings and in alphabetical order, each with its chance. */
export function abilityList(present: Present, names: readonly string[]): Option[] {
  const options = names
    .toSorted((a, b) => a.localeCompare(b, 'en'))
    .map((id) => ({
      id,
      label: nameSubject(subjectNamed(id)) ?? id,
      detail: `${chanceOf(present, subjectNamed(id)).result}%`,
      group: groupOf(present.sheet, id),
    }));
  return GROUPS.flatMap((group) => options.filter((option) => option.group === group));
}
