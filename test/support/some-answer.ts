import type { Random } from '#dice/dice.ts';
import { throwsOf } from '#dice/odds.ts';
import type { Field } from '#engine/field.ts';
import { fill } from '#engine/fill.ts';
import { type ChoicePrompt, isPage, type Prompt, type RollPrompt } from '#engine/prompt.ts';
import type { Answer } from '#engine/step.ts';

export const oneOf = <Item>(items: readonly Item[], random: Random): Item => items[random() % items.length];

function someValue(field: Field, random: Random) {
  if (field.kind === 'one') return oneOf(field.options, random)?.id;
  if (field.kind === 'many') return field.options.filter(() => random() % 2).map(({ id }) => id);
  if (field.kind === 'toggle') return random() % 2 === 0;
  if (field.kind === 'number' && field.optional && random() % 2) return '';
  if (field.kind === 'text') return field.initial || `Text ${random() % 100}`;
  const small = Math.min(field.max, Math.max(field.min, 0) + (random() % 19));
  return oneOf([field.initial ?? small, ...(field.presets ?? [field.initial ?? small, small])], random);
}

function someValues(prompt: Prompt, random: Random) {
  const values = {};
  const nextField = () => fill(prompt.fields, values).fields.find(({ key }) => !(key in values));
  for (let field = nextField(); field; field = nextField()) values[field.key] = someValue(field, random);
  return values;
}

/** Every outcome is as likely as any other, so that criticals and fumbles are met early. */
function someFaces(prompt: RollPrompt, values, random: Random): number[] {
  const { dice, grading, working } = prompt.roll(fill(prompt.fields, values).values);
  if (!grading) return dice.map((die) => oneOf(throwsOf([die]), random)[0]);
  const graded = throwsOf(dice).map((faces) => ({ faces, outcome: grading.grade(faces, working?.result ?? 0) }));
  const wanted = oneOf([...new Set(graded.map(({ outcome }) => outcome))], random);
  return oneOf(
    graded.filter(({ outcome }) => outcome === wanted),
    random,
  ).faces;
}

/** A few of a page's many fields, and mostly Next, or no walk would reach the last page. */
function somePage(prompt: ChoicePrompt, random: Random): Answer {
  const values = {};
  for (let count = 0; count < 6; count++) {
    const field = oneOf(fill(prompt.fields, values).fields, random);
    const tried = { ...values, [field.key]: someValue(field, random) };
    if (fill(prompt.fields, tried).errors.size === 0) Object.assign(values, tried);
  }
  const choice = random() % 3 === 0 ? oneOf(prompt.choices, random).id : 'next';
  const { refused } = prompt.page.preview(fill(prompt.fields, values).values);
  return { prompt: prompt.id, values, choice, override: refused ? { refusal: true } : undefined };
}

export function someAnswer(prompt: Prompt, random: Random): Answer {
  if (isPage(prompt)) return somePage(prompt, random);
  const values = someValues(prompt, random);
  if (prompt.kind === 'roll') {
    if (prompt.pass && random() % 3 === 0) return { prompt: prompt.id, values, choice: 'pass' };
    const { refused } = prompt.roll(fill(prompt.fields, values).values);
    const override = refused ? { refusal: true } : undefined;
    return { prompt: prompt.id, values, faces: someFaces(prompt, values, random), override };
  }
  if (prompt.kind === 'form') return { prompt: prompt.id, values };
  const choice = oneOf(prompt.choices, random);
  return { prompt: prompt.id, values, choice: choice.id, override: choice.refused ? { refusal: true } : undefined };
}
