import { signed } from '#dice/working.ts';
import type { Call } from '#engine/game.ts';
import type { TableWorld } from '#engine/world.ts';
import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { CHAOS, RUNES } from '#games/rqg/core/runes.ts';
import { STANDARD_SKILLS } from '#games/rqg/core/skills.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { abilityRoll } from './ability-roll.ts';
import { characteristicRoll } from './characteristic-roll.ts';

function abilitiesAt({ others }: TableWorld): string[] {
  const party = [...others.values()].filter(({ role }) => role === 'party') as RqgSheet[];
  const written = party.flatMap(({ abilities }) => [...abilities.keys()]).filter((name) => name !== CHAOS);
  return [...new Set([...STANDARD_SKILLS.map(({ name }) => name), ...RUNES, ...written])].sort();
}

const MULTIPLE = new RegExp(`^(${CHARACTERISTICS.join('|')}) ?[x×*]? ?([1-5])$`, 'i');

export const calls: readonly Call[] = [
  {
    procedure: characteristicRoll,
    names: () => [],
    spell: (typed) => (MULTIPLE.test(typed) ? typed.replace(MULTIPLE, '$1 × $2').toUpperCase() : undefined),
    ask(title) {
      const [characteristic, times] = title.split(' × ');
      return { title, input: { characteristic, times: Number(times) } };
    },
  },
  {
    procedure: characteristicRoll,
    names: () => CHARACTERISTICS,
    adjustment: { label: 'Times', min: 1, max: 5, initial: 5, presets: [1, 2, 3, 4, 5] },
    ask: (characteristic, times) => ({ title: `${characteristic} × ${times ?? 5}`, input: { characteristic, times } }),
  },
  {
    procedure: abilityRoll,
    names: abilitiesAt,
    takesAnyName: true,
    adjustment: { label: 'Modifier', min: -999, max: 999, initial: 0, presets: [-40, -20, 0, 20, 40] },
    ask: (ability, bonus) => ({ title: bonus ? `${ability} at ${signed(bonus)}` : ability, input: { ability, bonus } }),
  },
];
