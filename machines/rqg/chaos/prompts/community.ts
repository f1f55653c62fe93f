import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import { namesOf } from '#games/rqg/core/abilities.ts';

/** The Passion most likely to be for kin or community, as a field's first guess. */
export function communityPassion(sheet: ChaosSheet): string | undefined {
  const passions = namesOf(sheet, 'passion');
  return passions.find((name) => /^loyalty\b/i.test(name)) ?? passions.find((name) => /^love\b/i.test(name));
}
