import type { Die } from '#dice/dice.ts';
import { fill } from '#engine/fill.ts';
import type { Procedure } from '#engine/procedure.ts';
import { isOffer, type Prompt } from '#engine/prompt.ts';
import type { Answer } from '#engine/step.ts';
import type { LogEvent } from '#log/types.ts';
import type { Run } from '#play/run.ts';
import { stepOf } from '#play/step.ts';
import { edit } from '#test/support/edit.ts';
import type { Phone } from '#test/support/phone.ts';

/** The rules did not allow a step, and nothing was left in the log. */
export class Refused extends Error {}

/** What a scenario says to a prompt, apart from dice. `prompt` picks among several; the first is the default. */
export type Respond = (
  prompt: Prompt,
) => Partial<Pick<Answer, 'prompt' | 'values' | 'choice' | 'override'>> | undefined;

/** A character on a phone, played with dice that are laid out beforehand. */
export class Stage {
  readonly phone: Phone;
  readonly owner: string;
  #dice = new Map<string, number[]>();

  constructor(phone: Phone, owner: string) {
    this.phone = phone;
    this.owner = owner;
  }

  get world() {
    return this.phone.library.worldOf(this.owner);
  }

  /** Another character on the same phone, rolling the same dice. */
  as(owner: string): Stage {
    const stage = new Stage(this.phone, owner);
    stage.#dice = this.#dice;
    return stage;
  }

  /** Faces by kind of die, such as `{ d100: [52], d6: [3] }`. */
  layOut(dice: Record<string, readonly number[]>): this {
    this.#dice = new Map(Object.entries(dice).map(([kind, faces]) => [kind, [...faces]]));
    return this;
  }

  leftOver(): string[] {
    return [...this.#dice]
      .filter(([, faces]) => faces.length > 0)
      .map(([kind, faces]) => `${kind} ${faces.join(', ')}`);
  }

  async edit(...events: LogEvent[]) {
    await edit(this.phone.library, this.owner, events);
  }

  async editTable(...events: LogEvent[]) {
    await edit(this.phone.library, this.world.sheet.table, events);
  }

  /** Plays a procedure to its end. It stops at an answer that the prompt does not offer. */
  async play<Input>(procedure: Procedure<Input>, input: Input, respond?: Respond): Promise<Run> {
    const run = await this.phone.runner.start(this.owner, procedure, input);
    if (run.refusal) throw new Refused(run.refusal.reason);
    return this.playOn(run, respond);
  }

  /** Answers what a run is waiting for, and goes on until it ends or makes an offer. */
  async playOn(from: Run, respond: Respond = () => undefined): Promise<Run> {
    let run = from;
    for (let [first] = run.prompts; first; [first] = run.prompts) {
      if (run !== from && isOffer(first)) return run;
      const response = respond(first) ?? {};
      const prompt = run.prompts.find(({ id }) => id === response.prompt) ?? first;
      const objection = objectionTo(prompt, response);
      if (objection) throw new Refused(objection);
      const dice = prompt.kind === 'roll' ? prompt.roll(fill(prompt.fields, response.values).values).dice : undefined;
      run = await this.phone.runner.answer(run, {
        ...response,
        prompt: prompt.id,
        faces: dice?.map((die) => this.#take(die, prompt)),
      });
    }
    if (run.status !== 'done') throw new Error(`${run.title} ended as ${run.status}`);
    return run;
  }

  #take(die: Die, prompt: Prompt): number {
    const face = this.#dice.get(`d${die}`)?.shift();
    if (face === undefined) throw new Error(`a d${die} was asked for and not given (${prompt.title})`);
    return face;
  }
}

function objectionTo(prompt: Prompt, { values, choice, override }: Partial<Answer>): string | undefined {
  const { fields, errors, values: filled } = fill(prompt.fields, values);
  const wrong = fields.find(({ key }) => errors.has(key));
  if (wrong) return `${wrong.label}: ${errors.get(wrong.key)}`;
  if (prompt.kind === 'roll') return override?.refusal ? undefined : prompt.roll(filled).refused;
  if (prompt.kind !== 'choice') return undefined;
  if (choice === undefined) throw new Error(`a choice was asked for and not given (${prompt.title})`);
  const offered = prompt.choices.find(({ id }) => id === choice);
  if (offered && override?.refusal) return undefined;
  return offered ? offered.refused : `${choice} is not among the choices`;
}

/** What the player was shown at each answer to a prompt. */
export function shownAt(run: Run, prompt: string) {
  return run.steps.flatMap((entry) => (stepOf(entry)?.answer?.prompt === prompt ? (stepOf(entry)?.shown ?? []) : []));
}

export function eventsOf(run: Run): LogEvent[] {
  return run.steps.flatMap(({ events }) => events);
}
