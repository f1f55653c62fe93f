import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import type { Message } from '#engine/message.ts';
import type { Reply } from '#engine/prompt.ts';
import type { Remember } from '#engine/statechart.ts';
import { done, is } from '#engine/statechart.ts';
import type { Upshot } from '#engine/step.ts';
import { rollMade } from '#engine/triggers.ts';
import { type FateHappening, procedure } from '#games/fate/define.ts';
import { FATE, UPSHOTS } from '#games/fate/phrases.ts';
import { changePoints } from '#games/fate/sheet.ts';
import { type Effort, type Memo, memo, unlessInPlay } from './prompts/memo.ts';
import {
  askInvoke,
  askReroll,
  askRoll,
  askVerdict,
  boosted,
  effortIn,
  type Rolling,
  stuntsIn,
  thrown,
  toneOf,
} from './prompts/roll.ts';
import { owedFor, payFor } from './prompts/stunt-prices.ts';
import { absorbing } from './steps/absorbing.ts';
import { markAtOnce, marking } from './steps/marking.ts';

const input = v.object({ skill: v.string(), against: v.optional(integer) });

/** The total is what a player calls out, so it leads until the roll stands. */
function soFar({ total, result, against }: Effort): Upshot & { readonly detail: Message } {
  return {
    text: UPSHOTS.total(total),
    detail: UPSHOTS.soFar(result, total, against),
    tone: toneOf(result),
    isInterim: true,
  };
}

function addTwo({ sheet, memo }: Rolling, { values }: Reply): (FateHappening | Remember<Memo>)[] {
  const effort = boosted(memo.effort);
  const paid = values.text('payment') === 'point' ? UPSHOTS.left(sheet.fatePoints) : UPSHOTS.free;
  const detail = UPSHOTS.invoked(values.text('aspect'), soFar(effort).detail, paid);
  return [{ remember: { effort } }, { upshot: { ...soFar(effort), detail, isWhole: true } }];
}

function payForInvoke(context: Rolling, { values, outcome }: Reply): (FateHappening | Remember<Memo>)[] {
  const { effort } = context.memo;
  const aspect = values.text('aspect');
  const invoked: FateHappening = { type: 'fate.invoked', aspect, reroll: outcome === 'reroll' };
  if (values.text('payment') !== 'point') return [invoked];
  return [
    invoked,
    changePoints(context, -1, FATE.invoke),
    { remember: { effort: { ...effort, paidFor: [...effort.paidFor, aspect] } } },
  ];
}

export const roll = procedure({
  id: 'fate.roll',
  input,
  examples: () => [{ skill: 'Lore' }, { skill: 'Fight' }],
  title: ({ input }) => input.skill,
  announce: ({ input }) => input.skill,
  givesVerdict: true,
  refusal: unlessInPlay,
  memo,
  actions: {
    noteEffort: (context, reply) => [
      { remember: { effort: effortIn(context, reply), ...owedFor(stuntsIn(context, reply.values)) } },
    ],
    payForStunts: (context, { values }) => payFor(context, stuntsIn(context, values)),
    markAtOnce,
    oweAMark: ({ memo }) => [{ remember: { marks: [...memo.marks, FATE.cost] } }],
    payForInvoke,
    addTwo,
    callTotal: ({ memo }) => [{ upshot: soFar(memo.effort) }],
    takeReroll: ({ memo }, reply) => [{ remember: { effort: { ...memo.effort, ...thrown(reply) } } }],
    letItStand({ memo, input }, { outcome }) {
      const { total, against, result, faces } = memo.effort;
      const atCost = outcome !== 'stand';
      return [
        { type: 'fate.roll-stood', total, against, result, atCost },
        { verdict: { faces, die: 'F', result: FATE.stood(atCost ? 'cost' : result, total, against) } },
        {
          upshot: {
            text: UPSHOTS.result(atCost ? 'cost' : result, total - against),
            detail: UPSHOTS.against(total, against),
            tone: atCost ? 'neutral' : toneOf(result),
          },
        },
        rollMade.raise({ of: [input.skill], outcome: { id: result, tone: toneOf(result) } }),
      ];
    },
  },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll four Fate dice, add your skill and any stunts, and compare with the difficulty.',
      meta: { ask: askRoll },
      exit: ['noteEffort', 'payForStunts', 'markAtOnce', 'callTotal'],
      on: { rolled: 'weighingResult' },
    },
    weighingResult: {
      description: 'Let it stand, invoke an aspect, or turn a failure or tie into success at a cost.',
      meta: { ask: askVerdict },
      on: {
        chosen: [
          { guard: is('invoke'), description: 'if you invoke an aspect', target: 'invoking' },
          { guard: is('mark'), target: 'resolving', actions: 'oweAMark' },
          { target: 'resolving' },
        ],
      },
    },
    invoking: {
      description: 'An invoke costs a fate point, unless it is free.',
      meta: { ask: askInvoke },
      on: {
        chosen: [
          { guard: is('bonus'), description: 'if you take +2', target: 'addingTwo', actions: 'payForInvoke' },
          { guard: is('reroll'), description: 'if you reroll', target: 'rerolling', actions: 'payForInvoke' },
          { target: 'weighingResult' },
        ],
      },
    },
    addingTwo: { description: 'An invoke can add 2.', entry: 'addTwo', always: 'weighingResult' },
    rerolling: {
      description: 'An invoke can instead roll all four dice again.',
      meta: { ask: askReroll },
      exit: ['takeReroll', 'callTotal'],
      on: { rolled: 'weighingResult' },
    },
    resolving: {
      description: 'Below the difficulty fails, and equal to it ties. Above it succeeds, with style by 3 or more.',
      entry: 'letItStand',
      always: 'absorbing',
    },
    absorbing: { ...absorbing, onDone: 'marking' },
    marking: { ...marking, onDone: 'done' },
    done,
  },
});
