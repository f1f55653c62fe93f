import { isFace, nameDice, sum } from '#dice/dice.ts';
import { totalOf } from '#dice/notation.ts';
import { BadAnswer } from './errors.ts';
import { Values } from './field.ts';
import { fill } from './fill.ts';
import { forecast } from './forecast.ts';
import { BACK, type ChoicePrompt, type Prompt, type Reply, type RollPrompt } from './prompt.ts';
import type { Answer, Shown } from './step.ts';

/** One answer in its three forms: for the statechart, for rebuilding the run, and for history. */
export interface Evaluated {
  readonly reply: Reply;
  readonly answer: Answer;
  readonly shown: Shown;
}

interface Judged {
  readonly reply: Partial<Reply> & Pick<Reply, 'type'>;
  readonly shown?: Partial<Shown>;
}

function judgeRoll(prompt: RollPrompt, values: Values, { faces = [], override = {} }: Answer): Judged {
  const roll = prompt.roll(values);
  const { dice, apart, minus, plus, working, unit, grading, isOpponents } = roll;
  if (roll.refused && !override.refusal) throw new BadAnswer(roll.refused);
  if (faces.length !== dice.length) throw new BadAnswer(`This roll takes ${nameDice(dice)}.`);
  dice.forEach((die, index) => {
    if (!isFace(die, faces[index] ?? Number.NaN)) throw new BadAnswer(`A D${die} has no face ${faces[index]}.`);
  });

  const chance = override.chance ?? working?.result ?? 0;
  const graded = override.outcome ?? grading?.grade(faces, chance);
  const outcome = grading?.outcomes.find(({ id }) => id === graded);
  if (graded !== undefined && !outcome) throw new BadAnswer('This roll has no such result.');
  const favourable = forecast(roll, chance)?.favourable;
  const odds = favourable === undefined ? undefined : Number(favourable.toFixed(6));
  return {
    reply: {
      type: 'rolled',
      faces,
      chance,
      total: override.total ?? totalOf(roll, faces),
      outcome: outcome?.id ?? '',
      made: roll.of && outcome && { of: roll.of, by: roll.by, outcome },
    },
    shown: {
      title: roll.title ?? prompt.title,
      dice,
      apart,
      dropped: roll.dropped?.(faces),
      minus,
      plus,
      working,
      unit,
      result: outcome?.label,
      tone: outcome?.tone,
      isOpponents,
      odds,
    },
  };
}

/** The phone that rolled it knew the chance, and keeps it. */
function judgeHeard(prompt: RollPrompt, values: Values, { faces = [], choice, values: told }: Answer): Judged {
  const { dice, grading, isOpponents } = prompt.roll(values);
  const outcome = grading?.outcomes.find(({ id }) => id === choice);
  if (!outcome) throw new BadAnswer('This roll has no such result.');
  return {
    reply: { type: 'rolled', faces, total: sum(faces), outcome: outcome.id, values: new Values(told) },
    shown: { dice: faces.length > 0 ? dice : undefined, result: outcome.label, tone: outcome.tone, isOpponents },
  };
}

function judgeChoice(prompt: ChoicePrompt, values: Values, answer: Answer): Judged {
  const choice = prompt.choices.find(({ id }) => id === answer.choice);
  if (!choice) throw new BadAnswer('That is not one of the choices.');
  const refused = choice.refused ?? prompt.page?.preview(values).refused;
  if (refused && !answer.override?.refusal) {
    if (!prompt.page || choice.id !== BACK) throw new BadAnswer(refused);
    return { reply: { type: 'chosen', outcome: BACK, isRefused: true }, shown: {} };
  }
  const shown = choice.settles ? { result: choice.settles.label, tone: choice.settles.tone } : { result: choice.label };
  return { reply: { type: 'chosen', outcome: choice.id }, shown: prompt.page || choice.isUntold ? {} : shown };
}

function judge(prompt: Prompt, values: Values, answer: Answer): Judged {
  if (prompt.kind === 'form') return { reply: { type: 'entered' } };
  if (prompt.kind === 'choice') return judgeChoice(prompt, values, answer);
  if (answer.heard) return judgeHeard(prompt, values, answer);
  if (prompt.pass && answer.choice) return { reply: { type: 'chosen' }, shown: { result: prompt.pass } };
  return judgeRoll(prompt, values, answer);
}

/** Checks an answer against its prompt and grades it. */
export function evaluate(prompt: Prompt, answer: Answer): Evaluated {
  const { fields, values, errors } = fill(prompt.fields, answer.values);
  // A roll that is not made here needs none of its numbers.
  const isUnrolled = prompt.kind === 'roll' && Boolean(answer.heard || (prompt.pass && answer.choice));
  const wrong = !isUnrolled && fields.find(({ key }) => errors.has(key));
  if (wrong) throw new BadAnswer(`${wrong.label}: ${errors.get(wrong.key)}`);

  const judged = judge(prompt, values, answer);
  const isHeard = answer.heard;
  return {
    reply: { prompt: prompt.id, values, faces: [], total: 0, chance: 0, outcome: '', isHeard, ...judged.reply },
    answer: isHeard ? answer : { ...answer, values: fields.length > 0 ? values.all : undefined },
    shown: { title: prompt.title, ...judged.shown },
  };
}
