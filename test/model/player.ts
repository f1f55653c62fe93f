import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { Random } from '#dice/dice.ts';
import { COMMAND_FORM } from '#engine/command.ts';
import { BadAnswer, PlayError } from '#engine/errors.ts';
import { evaluate } from '#engine/evaluate.ts';
import { fill } from '#engine/fill.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import type { Answer } from '#engine/step.ts';
import { footprintOf } from '#play/footprints.ts';
import { redo, redoable } from '#play/redo.ts';
import type { Run } from '#play/run.ts';
import { stepOf } from '#play/step.ts';
import type { Phone } from '#test/support/phone.ts';
import { oneOf, someAnswer } from '#test/support/some-answer.ts';
import type { Move } from './one-phone.ts';

/** The states of a phone's threads. */
export const statesOn = ({ library }: Phone) =>
  Object.fromEntries(library.threads.filter(({ state }) => isInPlay(state)).map(({ id, state }) => [id, state]));

/** Undo leaves behind the first commit of a foe or a fight, which nobody can see. Nobody plays the gamemaster's notebook. */
export function isInPlay(state): boolean {
  if ('fighters' in state) return state.fighters.size > 0;
  return state.isExtra !== false && !state.isNotebook;
}

/** A value that was left as it stood was not typed. Whatever was picked from a list was. */
function typedIn(prompt: Prompt, answer: Answer): Answer {
  const values = { ...answer.values };
  for (const { key, kind, suggestions } of fill(prompt.fields, values).fields) {
    if (suggestions || (kind === 'one' && prompt.id !== COMMAND_FORM)) continue;
    const { [key]: _, ...others } = values;
    const [typed, untouched] = [values, others].map((each) => fill(prompt.fields, each));
    if (untouched.errors.size === 0 && isDeepStrictEqual(typed.values.all, untouched.values.all)) delete values[key];
  }
  return { ...answer, values };
}

function timeMovedFrom({ when }, inStep) {
  const events = inStep.flatMap(({ text }) => JSON.parse(text).events);
  const round = events.find(({ type }) => type === 'table.round-began')?.round;
  if (round) return { round: round - 1 };
  return events.some(({ type }) => type === 'table.scene-began') ? when : undefined;
}

/** Someone with a phone, who does anything that the game's definition offers. */
export class Player {
  readonly phone: Phone;
  readonly #random: Random;
  /** Every move made on any phone, by the commit that holds it. */
  readonly #moves: Map<string, Move>;

  constructor(phone: Phone, random: Random, moves: Map<string, Move>) {
    this.phone = phone;
    this.#random = random;
    this.#moves = moves;
  }

  #someCharacter(): string {
    return oneOf(
      [...this.phone.library.characters.values()].filter(({ state }) => isInPlay(state)),
      this.#random,
    ).id;
  }

  /** Starts a command or a procedure, and answers its first question. */
  async begin(among: readonly Procedure[]): Promise<Run | undefined> {
    const { library, runner } = this.phone;
    const [owner, procedure] = [this.#someCharacter(), oneOf(among, this.#random)];
    const world = library.worldOf(procedure.isTables ? library.tableOf(owner).id : owner);
    const input = oneOf(procedure.examples?.(world) ?? [{}], this.#random);
    if (!input) return undefined;
    const run = await runner.start(owner, procedure, input);
    return run.steps.length > 0 ? this.#note(run, { isFirst: true }) : this.answer(run);
  }

  /** Takes the next step of a run that was parked, or closes it if it cannot go on. */
  async resume(): Promise<Run | undefined> {
    const { runner } = this.phone;
    const run = oneOf(runner.parked(this.#someCharacter()), this.#random);

    if (run?.status !== 'lapsed') return run && this.answer(run);
    await runner.close(run);
    return this.#note(runner.view(run.ticket), { isFirst: false, recorded: [] });
  }

  async answer(run: Run): Promise<Run | undefined> {
    const prompt = oneOf(run.prompts, this.#random);
    if (!prompt) return undefined;
    let answer: Answer;
    try {
      answer = typedIn(prompt, someAnswer(prompt, this.#random));
      evaluate(prompt, answer);
    } catch (error) {
      if (error instanceof PlayError) return undefined;
      throw error;
    }
    // A pack is checked as a whole, and so only once its form is sent.
    const isChecked = (error) => error instanceof BadAnswer && run.ticket.procedure.id.startsWith('pack.write');
    const next = await this.phone.runner
      .answer(run, answer)
      .catch((error) => (isChecked(error) ? run : Promise.reject(error)));
    expect(next.status, run.title).not.toBe('struck');
    if (next.steps.length === run.steps.length) return undefined;
    const chance = stepOf(next.steps.at(-1)).shown?.working?.result;
    return this.#note(next, { isFirst: run.steps.length === 0, answer, chance });
  }

  #note(run: Run, move: Partial<Move>): Run {
    const [{ ticket }, { commit, events }, { library, store }] = [run, run.steps.at(-1), this.phone];
    const inStep = store.commits.slice(store.commits.findIndex(({ id }) => id === commit.id));
    const changes = inStep
      .filter(({ thread }) => !library.find(thread)?.state.isNotebook)
      .map(({ id, thread }) => library.thread(thread).entry(id))
      .filter((entry) => library.characters.has(entry.commit.thread) && footprintOf(library, entry).length > 0);
    const result = JSON.stringify(changes.map((entry) => [entry.commit.thread, entry.events]));
    this.#moves.set(commit.id, {
      ticket,
      result,
      claims: changes.flatMap(({ commit: { thread, claims = [] } }) => claims.map((claim) => thread + claim)),
      present: [...library.worldOf(ticket.owner).others.keys()],
      when: timeMovedFrom(commit, inStep),
      recorded:
        ticket.procedure.isTables && !/^combat\.|clear-foes/.test(ticket.procedure.id)
          ? events.map((event) => ({ thread: commit.thread, event }))
          : undefined,
      // A copy stays as it was taken, whatever is later undone on its original.
      ...(ticket.procedure.id === 'combat.keep-in-bestiary' && {
        recorded: changes.flatMap(({ commit: { thread } }) =>
          library.thread(thread).entries.flatMap((entry) => entry.events.map((event) => ({ thread, event }))),
        ),
      }),
      ...move,
    });
    return run;
  }

  /** Brings back what was last undone in a thread, and says whether there was anything. */
  async redo(thread: string): Promise<boolean> {
    const { library, store } = this.phone;
    if (redoable(library, thread).length === 0) return false;
    const before = store.commits.length;
    await redo(library, thread);
    for (const { id, text } of store.commits.slice(before)) {
      const move = this.#moves.get(JSON.parse(text).claims.at(-1).replace('redo ', ''));
      if (move) this.#moves.set(id, move);
    }
    return true;
  }
}
