import { expect } from 'vitest';
import { type AnyStateMachine, assign } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import type { Random } from '#dice/dice.ts';
import { throwsOf } from '#dice/odds.ts';
import { evaluate } from '#engine/evaluate.ts';
import type { Field } from '#engine/field.ts';
import { fill } from '#engine/fill.ts';
import { forecast } from '#engine/forecast.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Prompt, RollPrompt } from '#engine/prompt.ts';
import type { Answer } from '#engine/step.ts';
import { passagesOf } from '#play/story.ts';
import { MemoryStore, openPhone, type Phone, seeded } from './phone.ts';

/** Sets a character up on an empty phone, and says how the procedure is started for it. */
export type Case = (phone: Phone) => Promise<{ owner: string; input: unknown }>;

/** Marks every state and transition of a machine, and returns those not yet reached. */
function watch(machine: AnyStateMachine): Set<string> {
  const unreached = new Set<string>();
  function mark(name: string) {
    unreached.add(name);
    return assign(() => {
      unreached.delete(name);
      return {};
    });
  }
  for (const node of getStateNodes(machine.root)) {
    node.entry = [...node.entry, mark(node.id)];
    for (const [index, transition] of [...[...node.transitions.values()].flat(), ...(node.always ?? [])].entries()) {
      transition.actions = [...transition.actions, mark(`${node.id} #${index} → ${transition.target?.[0].key}`)];
    }
  }
  return unreached;
}

const oneOf = <Item>(items: readonly Item[], random: Random): Item => items[random() % items.length];

function someValue(field: Field, random: Random) {
  if (field.kind === 'one') return oneOf(field.options, random)?.id;
  if (field.kind === 'many') return field.options.filter(() => random() % 2).map(({ id }) => id);
  if (field.kind === 'toggle') return random() % 2 === 0;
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

function someAnswer(prompt: Prompt, random: Random): Answer {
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

function expectOddsToBeCounted(prompt: RollPrompt, answer: Answer) {
  const roll = prompt.roll(fill(prompt.fields, answer.values).values);
  const shown = forecast(roll, roll.working?.result ?? 0);
  if (!shown) return;
  const heard = throwsOf(roll.dice).map(
    (faces) => evaluate(prompt, { ...answer, choice: undefined, override: { refusal: true }, faces }).reply.outcome,
  );
  const counted = [...new Set(heard)].map((id) => [id, heard.filter((each) => each === id).length / heard.length]);
  expect(Object.fromEntries(shown.shares.map(({ outcome, probability }) => [outcome.id, probability]))).toEqual(
    Object.fromEntries(counted),
  );
}

const copyOf = async ({ store }: Phone) => openPhone(new MemoryStore(await store.readAll()));
const eventsOn = async ({ store }: Phone) => (await store.readAll()).map(({ text }) => JSON.parse(text).events);

async function walk(procedure: Procedure, phone: Phone, { owner, input }, random: Random, counted: Set<string>) {
  let run = await phone.runner.start(owner, procedure, input);
  while (run.status === 'waiting') {
    const prompt = oneOf(run.prompts, random);
    const answer = someAnswer(prompt, random);
    if (prompt.kind === 'roll' && !counted.has(prompt.id)) expectOddsToBeCounted(prompt, answer);
    counted.add(prompt.id);

    const reloaded = run.steps.length > 0 ? await copyOf(phone) : undefined;
    run = await phone.runner.answer(run, answer);
    if (!reloaded) continue;
    const [resumed] = reloaded.runner.parked(owner, [procedure]);
    expect(resumed.status).toBe('waiting');
    await reloaded.runner.answer(resumed, answer);
    expect(await eventsOn(reloaded)).toEqual(await eventsOn(phone));
  }
  expect(run.status, run.refusal?.reason).toBe('done');
  expect(
    passagesOf(phone.library, run.steps)
      .flatMap(({ sentences }) => sentences)
      .join(' '),
  ).not.toMatch(/undefined|NaN|\[object/);
}

/**
 * Plays a procedure with seeded answers until every state and transition has been reached. On the way it checks that
 * the odds shown are a count over all faces, and that a reload after any answer leads to the same events.
 */
export async function exercise(procedure: Procedure, cases: readonly Case[], mostWalks = 3000) {
  const starts = [];
  for (const setUp of cases) {
    const phone = await openPhone(new MemoryStore());
    starts.push({ phone, start: await setUp(phone), counted: new Set<string>() });
  }
  const unreached = watch(procedure.machine);
  for (let seed = 0; seed < mostWalks && (unreached.size > 0 || seed < 5 * cases.length); seed++) {
    const { phone, start, counted } = starts[seed % starts.length];
    await walk(procedure, await copyOf(phone), start, seeded(seed), counted);
  }
  expect([...unreached]).toEqual([]);
}
