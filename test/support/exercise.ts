import { expect } from 'vitest';
import { type AnyStateMachine, assign } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import type { Random } from '#dice/dice.ts';
import { throwsOf } from '#dice/odds.ts';
import { evaluate } from '#engine/evaluate.ts';
import { fill } from '#engine/fill.ts';
import { forecast } from '#engine/forecast.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { RollPrompt } from '#engine/prompt.ts';
import type { Answer } from '#engine/step.ts';
import { createCharacter } from '#play/create.ts';
import { passagesOf } from '#play/story.ts';
import { copyOf, MemoryStore, openPhone, type Phone, seeded } from './phone.ts';
import { oneOf, someAnswer } from './some-answer.ts';

/** Sets a character up on an empty phone, and says how the procedure is started for it. */
export type Case = (phone: Phone) => Promise<{ owner: string; input: unknown }>;

export const blankIn =
  (game: string): Case =>
  async ({ library }) => ({ owner: await createCharacter(library, { game, name: 'Blank' }), input: {} });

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

/** Each request and asking is given a random name. */
const unnamed = (text: string) => text.replace(/("request":\{"id"|"key"):"\w{32}"/g, '$1:""');
const eventsOn = async ({ store }: Phone) =>
  (await store.readAll()).map(({ text }) => JSON.parse(unnamed(text)).events);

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
    const [resumed] = reloaded.runner.parked(owner);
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
