import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import { answerAsk, unlessAsked } from '#engine/remote.ts';
import { MAGNITUDES, type Magnitude, SCOPES, type Scope } from '#games/rqg/heroquest/attempt.ts';
import { type HeroContext, procedure } from '#games/rqg/heroquest/define.ts';
import { readMultiple } from '#games/rqg/heroquest/multiple.ts';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import { ANSWERING, isDefence, type Move, makeMove, ownMoves } from './prompts/defending.ts';

const input = v.object({
  ask: v.string(),
  attacker: v.string(),
  /** The attacker's multiple. */
  attack: v.string(),
  /** Without these, it is WILL × 1 on both sides. */
  resisting: v.optional(v.string()),
  scope: v.optional(v.picklist(Object.keys(SCOPES) as Scope[])),
  magnitude: v.optional(v.picklist(Object.keys(MAGNITUDES) as Magnitude[])),
  withinTime: v.optional(v.boolean()),
});
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly triedToDefy?: boolean;
}

type Now = HeroContext<Input, Memo>;

function moves({ input, memo, ...world }: Now): Move[] {
  const { attacker, attack, resisting, scope, magnitude, withinTime } = input;
  const defence = scope && { resisting, scope, magnitude, withinTime };
  return ownMoves(world, {
    attacker,
    multiple: readMultiple(attack) ?? Infinity,
    defence,
    triedToDefy: memo.triedToDefy,
  });
}

/** A defender's side of a contest that is being played on another phone, which settles it. */
export const answering = procedure({
  id: ANSWERING,
  input,
  examples: () => [],
  answersAnAsk: true,
  agency: 'forced',
  title: () => 'Defend',
  refusal: (opening) =>
    unlessAsked(opening) ??
    (isHeroquester(opening.sheet)
      ? undefined
      : firmly('You have no WILL yet. Turn on Heroquests on the Magic tab first.')),
  memo: {} as Memo,
  actions: {
    payForRoll: (context, reply) => makeMove(moves(context), reply),
    sendRoll: ({ input }, { outcome }) => [answerAsk(input.ask, { outcome })],
  },
  guards: { hasDefended: (_, reply) => isDefence(reply) },
  initial: 'defending',
  states: {
    defending: {
      description: 'Roll WILL against the attacker’s multiple, and pay for it.',
      meta: { ask: (context) => moves(context).map(({ prompt }) => prompt) },
      exit: 'payForRoll',
      on: {
        rolled: [
          { guard: 'hasDefended', description: 'if that was your defence', target: 'answered' },
          { target: 'heedingTheTrait' },
        ],
      },
    },
    heedingTheTrait: { description: 'The trait of their Rune may take hold of you first.', always: 'defending' },
    answered: {
      description: 'The attacker’s phone is told whether you held out, and says how the contest ends.',
      type: 'final',
      entry: 'sendRoll',
    },
  },
});
