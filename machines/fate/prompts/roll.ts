import { dice, sum } from '#dice/dice.ts';
import { signed } from '#dice/working.ts';
import type { Field, Values } from '#engine/field.ts';
import { type Choice, type Outcome, type Prompt, REROLL, type Reply, type Roll } from '#engine/prompt.ts';
import { counted } from '#engine/words.ts';
import { isFull, warningOf } from '#games/fate/corruption.ts';
import { aspectField } from '#games/fate/fields.ts';
import { describeResult, RESULTS, type Result, resultOf, rung } from '#games/fate/ladder.ts';
import { aspectsInPlay, bonusOf, ratingOf, stuntsFor } from '#games/fate/sheet.ts';
import type { Stunt } from '#games/fate/state.ts';
import { describeStunt } from '#games/fate/wording.ts';
import { effectsOnRoll } from '#packs/play/effects.ts';
import type { Effort, FateContext } from './memo.ts';
import { owedFor, unaffordable } from './stunt-prices.ts';

export type Rolling = FateContext<{ skill: string; against?: number }>;

const INVOKE_BONUS = 2;

const OUTCOMES: readonly Outcome[] = [
  { id: 'fail', label: RESULTS.fail, tone: 'bad' },
  { id: 'tie', label: RESULTS.tie, tone: 'neutral' },
  { id: 'success', label: RESULTS.success, tone: 'good' },
  { id: 'style', label: RESULTS.style, tone: 'triumph' },
];

function rollOf({ plus, against }: Pick<Effort, 'plus' | 'against'>, sources: string): Roll {
  return {
    dice: dice(4, 'F'),
    plus,
    headline: { figure: signed(plus), caption: `${sources}, against ${rung(against)}` },
    grading: { outcomes: OUTCOMES, grade: (faces) => resultOf(sum(faces) + plus - against) },
  };
}

export function stuntsIn({ sheet, input }: Rolling, values: Values): Stunt[] {
  return stuntsFor(sheet, input.skill).filter(({ id }) => values.flag(`stunt ${id}`));
}

function termsIn(context: Rolling, values: Values): [string, number][] {
  const { skill } = context.input;
  const others: [string, number][] = [
    ...stuntsIn(context, values).map((stunt): [string, number] => [stunt.name, bonusOf(stunt)]),
    ...effectsOnRoll(context, skill).map(({ label, value }): [string, number] => [label, value]),
    ['modifier', values.number('modifier')],
  ];
  return [[skill, ratingOf(context.sheet, skill)], ...others.filter(([, value]) => value !== 0)];
}

function setUpIn(context: Rolling, values: Values): Pick<Effort, 'plus' | 'against'> {
  return { plus: sum(termsIn(context, values).map(([, value]) => value)), against: values.number('against') };
}

export const thrown = ({ faces, total, outcome }: Reply): Pick<Effort, 'faces' | 'total' | 'result'> => ({
  faces,
  total,
  result: outcome as Result,
});

export function effortIn(context: Rolling, reply: Reply): Effort {
  return { ...setUpIn(context, reply.values), ...thrown(reply), paidFor: [] };
}

export function boosted(effort: Effort): Effort {
  const total = effort.total + INVOKE_BONUS;
  return { ...effort, plus: effort.plus + INVOKE_BONUS, total, result: resultOf(total - effort.against) };
}

export function askRoll(context: Rolling): Prompt {
  const { sheet, input } = context;
  const number = { kind: 'number', min: -99, max: 99 } as const;
  return {
    kind: 'roll',
    id: 'roll',
    title: input.skill,
    fields: [
      {
        ...number,
        key: 'against',
        label: 'Difficulty or opposing roll',
        initial: input.against ?? 2,
        presets: [0, 1, 2, 3, 4],
      },
      ...stuntsFor(sheet, input.skill).map(
        (stunt): Field => ({
          kind: 'toggle',
          key: `stunt ${stunt.id}`,
          label: stunt.name,
          hint: [describeStunt(stunt), stunt.text].filter(Boolean).join('. '),
        }),
      ),
      { ...number, key: 'modifier', label: 'Teamwork or other modifier', initial: 0, advanced: true },
    ],
    roll(values) {
      const stunts = stuntsIn(context, values);
      const sources = termsIn(context, values).map(([label, value]) => `${label} ${signed(value)}`);
      const warning = warningOf(sheet, owedFor(stunts).marks.length);
      return {
        ...rollOf(setUpIn(context, values), sources.join(', ')),
        notes: warning ? [warning] : [],
        refused: unaffordable(sheet, stunts),
      };
    },
  };
}

export function askReroll({ input, memo }: Rolling): Prompt {
  return { kind: 'roll', id: REROLL, title: 'Reroll', roll: () => rollOf(memo.effort, input.skill) };
}

const describe = ({ result, total, against }: Effort): string => describeResult(result, total - against);

export function askVerdict({ sheet, memo: { effort } }: Rolling): Prompt {
  const cost = effort.result === 'fail' ? 'major' : 'minor';
  const atCost: Choice[] = [
    {
      id: 'mark',
      also: 'closes',
      label: 'Succeed, and mark corruption',
      detail:
        (isFull(sheet) ? 'The clock is full already, so this mark lands once it has cleared.' : warningOf(sheet)) ??
        'When the uncanny is near, the cost can be a mark on your clock.',
    },
    { id: 'cost', also: 'closes', label: `Succeed at a ${cost} cost`, detail: 'The gamemaster says what it is.' },
  ];
  const choices: Choice[] = [
    { id: 'stand', label: 'Let it stand', detail: describe(effort), also: 'closes' },
    {
      id: 'invoke',
      label: 'Invoke an aspect',
      detail: `+2 or a reroll. You have ${counted(sheet.fatePoints, 'fate point')}.`,
    },
    ...(effort.result === 'fail' || effort.result === 'tie' ? atCost : []),
  ];
  return {
    kind: 'choice',
    id: 'verdict',
    title: `Does ${rung(effort.total)} stand?`,
    choices: choices.map((choice) => ({ ...choice, isUntold: true })),
  };
}

export function askInvoke({ sheet, memo: { effort } }: Rolling): Prompt {
  const point =
    sheet.fatePoints > 0 ? [{ id: 'point', label: 'A fate point', detail: `(you have ${sheet.fatePoints})` }] : [];
  return {
    kind: 'choice',
    id: 'invoke',
    title: 'Invoke',
    help: sheet.fatePoints > 0 ? undefined : 'You have no fate points, so you need a free invoke.',
    fields: [
      { kind: 'one', key: 'payment', label: 'Paid with', options: [...point, { id: 'free', label: 'A free invoke' }] },
      // An aspect can be paid for only once a roll. Free invokes stack, though they are seldom on one that was paid for.
      (above) => {
        const [all, wasPaidFor] = [aspectsInPlay(sheet), (aspect: string): boolean => effort.paidFor.includes(aspect)];
        const again = above.text('payment') === 'free' ? all.filter(wasPaidFor) : [];
        return [aspectField([...all.filter((aspect) => !wasPaidFor(aspect)), ...again])];
      },
    ],
    choices: [
      { id: 'bonus', label: 'Add 2', detail: describe(boosted(effort)), isUntold: true, isPinned: true },
      { id: 'reroll', label: 'Reroll', detail: 'The new roll stands', isUntold: true, isPinned: true, also: 'rolls' },
      { id: 'back', label: 'Do not invoke', isUntold: true },
    ],
  };
}

export const toneOf = (result: string): Outcome['tone'] => OUTCOMES.find(({ id }) => id === result)?.tone ?? 'neutral';
