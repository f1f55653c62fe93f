import { addMinorFoes } from '#games/rqg/combat/foe-commands.ts';
import type { Stage } from '#test/scenarios/runner/stage.ts';

/** 13 hit points, so 5 in a leg, the abdomen or the head, 6 in the chest and 4 in an arm. The damage bonus is 1D4. */
export const WARRIOR = {
  STR: 14,
  SIZ: 14,
  CON: 12,
  POW: 10,
  weapons: {
    Broadsword: { damage: '1D8+1', type: 'slash', hp: 12 },
    'Medium Shield': { damage: '1D4', type: 'crush', hp: 12 },
  },
  skills: { Broadsword: 80, 'Medium Shield': 60, Dodge: 50 },
};

/** Answers prompts by their ids. */
export const saying = (answers: Record<string, object>) => (prompt) => ({ values: answers[prompt.id] });

/** Broos at 47% with 1D6+1, 13 hit points and a short spear to parry with. It gives their ids. */
export async function broos(stage: Stage, count = 1, more = {}): Promise<string[]> {
  const before = new Set(stage.phone.library.characters.keys());
  const form = { name: 'Broo', count, chance: 47, weapon: 'Short Spear', hitPoints: 13, ...more };
  await stage.play(addMinorFoes, {}, saying({ form }));
  return [...stage.phone.library.characters.keys()].filter((id) => !before.has(id));
}
