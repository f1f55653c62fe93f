import type { Character } from '#engine/character.ts';
import { phrases } from '#engine/message.ts';
import type { Upshot } from '#engine/step.ts';

const DEATH = phrases('death', { of: (name: string) => `${name} is dead` });

export function deathOf({ name }: Character): { upshot: Upshot } {
  return { upshot: { text: DEATH.of(name), tone: 'dire', isWhole: true } };
}
