import * as v from 'valibot';
import { handfulOf, parseNotation } from '#dice/notation.ts';
import { opening } from '#engine/procedure.ts';
import type { Reply, RollPrompt } from '#engine/prompt.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';
import { type RqgProcedure, rqgSetup } from './setup.ts';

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

const machine = rqgSetup<Input>()
  .extend({ guards: { isDamage: ({ context }) => context.input.damageFrom !== undefined } })
  .createMachine({
    id: 'rqg.free-roll',
    context: opening(undefined),
    initial: 'rolling',
    states: {
      rolling: {
        meta: { ask: ({ input }) => askDice(input) },
        on: { rolled: [{ guard: 'isDamage', target: 'damaged' }, { target: 'rolled' }] },
      },
      damaged: {
        type: 'final',
        entry: { type: 'record', params: ({ context, event }) => [damageDealt(context.input.damageFrom ?? '', event)] },
      },
      rolled: { type: 'final' },
    },
  });

export const freeRoll: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'clerical',
  title: ({ input }) => titleOf(input),
};
