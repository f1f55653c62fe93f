import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Reply } from '#engine/prompt.ts';
import { answering as answerAsk } from '#engine/remote.ts';
import { MAGNITUDES, type Magnitude, SCOPES, type Scope } from '#games/rqg/heroquest/attempt.ts';
import { readMultiple } from '#games/rqg/heroquest/multiple.ts';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import { ANSWERING, isDefence, type Move, madeAmong, ownMoves } from './prompts/defending.ts';
import { type HeroContext, type HeroHappening, type HeroProcedure, heroSetup } from './setup.ts';

const input = v.object({
  ask: v.string(),
  attacker: v.string(),
  /** The attacker's multiple. */
  attack: v.string(),
  resisting: v.string(),
  scope: v.picklist(Object.keys(SCOPES) as Scope[]),
  magnitude: v.picklist(Object.keys(MAGNITUDES) as Magnitude[]),
  withinTime: v.boolean(),
});
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly triedToDefy?: boolean;
  readonly told: readonly HeroHappening[];
}

type Now = HeroContext<Input, Memo>;

function moves({ input, memo, ...world }: Now): Move[] {
  const { attacker, attack, resisting, scope, magnitude, withinTime } = input;
  const defence = { resisting, scope, magnitude, withinTime };
  return ownMoves(world, {
    attacker,
    multiple: readMultiple(attack) ?? Infinity,
    defence,
    triedToDefy: memo.triedToDefy,
  });
}

function made(context: Now, reply: Reply): Memo {
  const move = madeAmong(moves(context), reply);
  return { triedToDefy: move?.foe.triedToDefy, told: move?.events ?? [] };
}

const machine = heroSetup<Input, Memo>()
  .extend({ guards: { hasDefended: ({ event }) => isDefence(event) } })
  .createMachine({
    id: ANSWERING,
    context: opening<Memo>({ told: [] }),
    initial: 'defending',
    states: {
      defending: {
        meta: { ask: (context) => moves(context).map(({ prompt }) => prompt) },
        exit: [
          { type: 'remember', params: ({ context, event }) => made(context, event) },
          { type: 'record', params: ({ context }) => context.memo.told },
        ],
        on: { rolled: [{ guard: 'hasDefended', target: 'answered' }, { target: 'heedingTheTrait' }] },
      },
      heedingTheTrait: { always: 'defending' },
      answered: {
        type: 'final',
        entry: {
          type: 'record',
          params: ({ context, event: { faces, chance } }) => [
            answerAsk(context.input.ask, { faces, values: { chance } }),
          ],
        },
      },
    },
  });

/** A defender's side of a contest that is being played on another phone, which settles it. */
export const answering: HeroProcedure<Input> = {
  machine,
  input,
  agency: 'forced',
  title: () => 'Defend',
  refusal({ sheet, table, input }) {
    if (!table.asks.has(input.ask)) return { reason: 'This roll has been made, or called off.', firm: true };
    return isHeroquester(sheet)
      ? undefined
      : { reason: 'Turn on Heroquests under Table first, to get a WILL.', firm: true };
  },
};
