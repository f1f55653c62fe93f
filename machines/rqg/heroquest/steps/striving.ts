import { Values } from '#engine/field.ts';
import { REROLL, type Reply, type RollPrompt } from '#engine/prompt.ts';
import { letGo } from '#games/rqg/heroquest/concentration.ts';
import type { HeroContext, HeroHappening } from '#games/rqg/heroquest/define.ts';
import { rerollCap } from '#games/rqg/heroquest/multiple.ts';
import { HERO } from '#games/rqg/heroquest/phrases.ts';
import type { Foe } from '../prompts/foes.ts';
import { counts, multipleIn, pay, type Trial, voluntaryRoll } from '../prompts/trial.ts';

/** What a run remembers of the WILL roll in hand. */
export interface Striving {
  /** What the procedure settled before its rolls, and which of them this is. */
  readonly plan: Values;
  readonly stage: number;
  /** The roll's fields, which its rerolls keep. */
  readonly values: Values;
  readonly tries: number;
  readonly cap: number;
  readonly multiple: number;
  readonly foes: readonly Foe[];

  readonly achieved: boolean;
}

export type Strife<Input = unknown> = HeroContext<Input, Striving>;

export const UNTRIED = {
  values: new Values(),
  tries: 0,
  cap: 0,
  multiple: Infinity,
  foes: [],

  achieved: false,
};

export const STRIVING: Striving = { ...UNTRIED, plan: new Values(), stage: 0 };

export const wasAchieved = ({ memo }: Strife): boolean => memo.achieved;

export function valuesOf({ memo }: Strife, given: Values): Values {
  return memo.tries === 0 ? given : memo.values;
}

/** The first roll with its fields, or the offer of a reroll. */
export function askWill(
  context: Strife,
  { effort, onceBegun, ...asking }: Trial,
  opposed = (_: Values) => false,
): RollPrompt {
  const { tries, cap } = context.memo;
  function roll(given: Values) {
    const values = valuesOf(context, given);
    return voluntaryRoll(context, effort(values, tries), cap, opposed(values));
  }
  return tries === 0
    ? { ...asking, kind: 'roll', id: 'will', leadsWithOdds: true, roll }
    : { kind: 'roll', id: REROLL, title: 'Try again?', pass: 'Accept the result', roll };
}

export function payFor(context: Strife, trial: Trial, reply: Reply, opposed: boolean): HeroHappening[] {
  const { tries, cap } = context.memo;
  const effort = trial.effort(valuesOf(context, reply.values), tries);
  return [
    ...((tries === 0 ? (trial.onceBegun ?? []) : []) as HeroHappening[]),
    counts(HERO.theRoll, multipleIn(reply, cap)),
    ...pay(context, effort, reply.chance, opposed),
    ...(effort.endsConcentration ? letGo(context) : []),
  ];
}

export function afterRoll(context: Strife, reply: Reply): Partial<Striving> {
  const { tries, cap } = context.memo;
  const multiple = multipleIn(reply, cap);
  return { values: valuesOf(context, reply.values), tries: tries + 1, multiple, cap: cap || rerollCap(multiple) };
}

export function winnings({ memo }: Strife, trial: Trial): readonly HeroHappening[] {
  return trial.effort(memo.values, memo.tries).won ?? [];
}
