import * as v from 'valibot';
import { handfulOf, parseNotation } from '#dice/notation.ts';
import type { Reply, RollPrompt } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { procedure } from '#games/rqg/core/define.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';

/** With `damageFrom`, the total is that weapon's damage. */
const input = v.object({ notation: v.string(), damageFrom: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

function faultIn(text: string): string | undefined {
  const read = parseNotation(text);
  if ('error' in read) return read.error;
  return handfulOf(read).dice.length === 0 ? 'There is no die in that. Write it like 2D6+3.' : undefined;
}

const titleOf = ({ damageFrom }: Input): string => (damageFrom ? `${damageFrom} damage` : 'Free roll');

/** Dice that the player can rewrite before rolling them. */
export function askDice(given: Input, help?: string): RollPrompt {
  return {
    kind: 'roll',
    id: 'dice',
    title: titleOf(given),
    help,
    fields: [{ kind: 'text', key: 'notation', label: 'Dice', initial: given.notation, check: faultIn }],
    roll(values) {
      const read = parseNotation(values.text('notation'));
      return 'error' in read ? { dice: [] } : handfulOf(read);
    },
  };
}

export function damageDealt(weapon: string, { total }: Reply): CoreEvent {
  return { type: 'rqg.damage-rolled', weapon, damage: Math.max(0, total) };
}

export const freeRoll = procedure({
  id: 'rqg.free-roll',
  input,
  examples: () => [{ notation: '2D6+3' }, { notation: '1D8', damageFrom: 'Broadsword' }],
  agency: 'clerical',
  title: ({ input }) => titleOf(input),
  actions: { dealDamage: ({ input }, reply) => [damageDealt(input.damageFrom ?? '', reply)] },
  guards: { isDamage: ({ input }) => input.damageFrom !== undefined },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll any dice, and add them up.',
      meta: { ask: ({ input }) => askDice(input) },
      on: { rolled: [{ guard: 'isDamage', target: 'damaged' }, { target: 'done' }] },
    },
    damaged: { description: 'Damage is never less than 0.', type: 'final', entry: 'dealDamage' },
    done,
  },
});
