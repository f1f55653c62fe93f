import type { Role } from './character.ts';
import type { Roll, Tone } from './prompt.ts';

export const FAVOURABLE: readonly Tone[] = ['triumph', 'great', 'good'];

/** An enemy's miss is only a relief, and may be no good news at all, so nothing of theirs turns green. */
const WHEN_AN_ENEMY_ROLLS: Record<Tone, Tone> = {
  triumph: 'dire',
  great: 'bad',
  good: 'bad',
  neutral: 'neutral',
  bad: 'neutral',
  dire: 'great',
};

/** Marks a roll as made by whoever stands against the run's owner. */
export const opponents = (roll: Roll): Roll => ({ ...roll, isOpponents: true });

/** How an outcome feels to the party, given how it feels to whoever rolled it, in a run of a character with that role. */
export function feltAs(tone: Tone, { isOpponents = false }: { isOpponents?: boolean }, owner: Role = 'party'): Tone {
  return isOpponents === (owner === 'party') ? WHEN_AN_ENEMY_ROLLS[tone] : tone;
}
