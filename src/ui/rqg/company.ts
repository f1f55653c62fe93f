import { CHARACTERISTICS } from '#games/rqg/characteristics.ts';
import { RUNES } from '#games/rqg/runes.ts';
import { STANDARD_SKILLS } from '#games/rqg/skills.ts';
import { frightResistance } from '#machines/chaos/fright-resistance.ts';
import { abilityRoll } from '#machines/rqg/ability-roll.ts';
import { characteristicRoll } from '#machines/rqg/characteristic-roll.ts';
import type { Company } from '../game.ts';

const abilities = [...STANDARD_SKILLS.map(({ name }) => name).sort(), ...RUNES];

export const company: Company = {
  calls: [
    ...CHARACTERISTICS.map((characteristic) => ({
      title: `${characteristic} roll`,
      procedure: characteristicRoll,
      input: { characteristic },
    })),
    ...abilities.map((ability) => ({ title: ability, procedure: abilityRoll, input: { ability } })),
  ],
  defences: [frightResistance],
};
