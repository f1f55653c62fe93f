import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { RUNES } from '#games/rqg/core/runes.ts';
import { STANDARD_SKILLS } from '#games/rqg/core/skills.ts';
import { frightResistance } from '#machines/rqg/chaos/fright-resistance.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import type { Company } from '#ui/kit/screens.ts';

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
