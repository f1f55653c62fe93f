import { abilityOf } from '#games/rqg/core/abilities.ts';
import { standardSkill } from '#games/rqg/core/skills.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';

/** What a shared table hears an ability called. A Rune, a Passion or the god behind a Worship could give Chaos away. */
export function publicName(sheet: RqgSheet, ability: string): string {
  const { kind } = abilityOf(sheet, ability);
  if (kind === 'skill') return standardSkill(ability)?.name ?? 'a skill';
  return kind === 'rune' ? 'a Rune' : 'a Passion';
}
