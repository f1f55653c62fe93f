import * as v from 'valibot';
import { type Random, rollDie } from '#dice/dice.ts';
import type { CharacterEvent } from '#engine/character.ts';
import { advance, begin, type Position, promptsAt, recordedAt } from '#engine/drive.ts';
import { BadAnswer } from '#engine/errors.ts';
import { evaluate } from '#engine/evaluate.ts';
import { fill } from '#engine/fill.ts';
import type { Opening, Procedure, Refusal } from '#engine/procedure.ts';
import { isOffer, type Prompt } from '#engine/prompt.ts';
import { askId } from '#engine/remote.ts';
import type { Answer, Step } from '#engine/step.ts';
import { newId } from '#log/id.ts';
import type { Entry } from '#log/thread.ts';
import { draftsOf } from './drafts.ts';
import type { Library } from './library.ts';
import { parkedIn } from './parked.ts';
import { rebuild, seenIn } from './rebuild.ts';
import { stepOf } from './step.ts';
import { tableTalk } from './table-talk.ts';
import { standingIn } from './undo.ts';

/** Names a run. Nothing is in the log until the run has something to record, so looking at the odds is free. */
export interface Ticket {
  readonly owner: string;
  readonly id: string;
  /** Missing if this version has no statechart for a stored run. */
  readonly procedure?: Procedure;
  readonly input: unknown;
  /** The gamemaster allows it although the rules refuse. */
  readonly overruled?: boolean;
}

/** A run as it stands. `broken` is one whose recorded steps can no longer be reproduced. */
export interface Run {
  readonly ticket: Ticket;
  readonly title: string;
  readonly status: 'refused' | 'waiting' | 'done' | 'broken' | 'struck';
  readonly steps: readonly Entry[];
  readonly prompts: readonly Prompt[];
  readonly refusal?: Refusal;
}

const cryptoRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

/** Drives any statechart: it shows prompts, takes answers, and commits each before anyone sees its result. */
export class Runner {
  readonly #library: Library;
  readonly #random: Random;
  /** Where each unfinished run stood after its latest step, to save rebuilding it. */
  readonly #positions = new Map<string, { readonly after: string; readonly position: Position | undefined }>();
  /** Runs started here for which no write has been attempted. */
  readonly #unwritten = new WeakSet<Ticket>();
  readonly #writing = new Set<string>();

  constructor(library: Library, random: Random = cryptoRandom) {
    this.#library = library;
    this.#random = random;
  }

  async start<Input>(owner: string, procedure: Procedure<Input>, input: Input, overruled = false): Promise<Run> {
    const ticket: Ticket = { owner, id: newId(), procedure, input: v.parse(procedure.input, input), overruled };
    this.#unwritten.add(ticket);
    const run = this.view(ticket);
    if (run.status === 'refused') return run;
    const position = begin(procedure, this.#opening(ticket));
    if (position.status === 'done' || recordedAt(position).length > 0)
      await this.#commit({ ...run, prompts: [] }, position, {});
    return this.view(ticket);
  }

  view(ticket: Ticket): Run {
    const { procedure, owner, id } = ticket;
    const thread = this.#library.character(owner);
    const steps = standingIn(thread, id);
    const [first, last] = [thread.runs.get(id)?.[0], steps.at(-1)];
    const opening = this.#opening(ticket);
    const title = (first ? stepOf(first)?.title : procedure?.title(opening)) ?? '';
    const run = { ticket, title, steps, prompts: [] };

    if (first && !last) return { ...run, status: 'struck' };
    if (last && !stepOf(last)?.open) return { ...run, status: 'done' };
    const refusal = last || !procedure ? undefined : this.#refusalOf(procedure, opening);
    if (refusal && (refusal.firm || !ticket.overruled)) return { ...run, status: 'refused', refusal };
    const position = this.#positionOf(ticket, steps);
    if (!position) return { ...run, status: 'broken' };
    return { ...run, status: 'waiting', prompts: promptsAt(position, this.#library.worldOf(owner)), refusal };
  }

  /** A character's unfinished runs, oldest first. */
  parked(owner: string, procedures: readonly Procedure[]): Run[] {
    return parkedIn(this.#library.character(owner)).map((entries) => {
      const id = entries[0]?.commit.run ?? '';
      const step = entries[0] && stepOf(entries[0]);
      const known = procedures.find(({ machine }) => machine.id === step?.procedure);
      const input = known && v.safeParse(known.input, step?.input);
      return this.view({ owner, id, procedure: input?.success ? known : undefined, input: input?.output });
    });
  }

  /** The parked runs of others that could not go on without a character's sheet. */
  restingOn(character: string, procedures: readonly Procedure[]): Run[] {
    const { game } = this.#library.character(character).state;
    const owners = [...this.#library.characters.values()].filter(
      ({ id, state }) => id !== character && state.game === game && this.#library.tables.has(state.table),
    );
    return owners
      .flatMap(({ id }) => this.parked(id, procedures))
      .filter(({ status, prompts, steps, ticket: { procedure, id, input } }) => {
        if (!procedure || status !== 'waiting' || prompts.some(isOffer)) return false;
        const without = rebuild(this.#library, procedure, id, input, steps, character);
        const memos = [without, this.#positions.get(id)?.position].map((each) => JSON.stringify(each?.context.memo));
        return !without || memos[0] !== memos[1] || Boolean(memos[0]?.includes(character));
      });
  }

  /**
   * Answers one of the run's prompts; a roll with no faces is made with app dice. An answer to a step that is
   * already taken, or being written, does nothing: that is a double tap.
   */
  async answer(seen: Run, given: Answer): Promise<Run> {
    const run = this.view(seen.ticket);
    const stale =
      run.status !== 'waiting' || run.steps.length !== seen.steps.length || this.#writing.has(run.ticket.id);
    const position = stale ? undefined : this.#positionOf(run.ticket, run.steps);
    if (!position) return run;

    const prompt = run.prompts.find(({ id }) => id === given.prompt);
    if (!prompt) throw new BadAnswer('The sheet has changed, and that is no longer the question.');
    const { reply, answer, shown } = evaluate(prompt, this.#withDice(prompt, given));
    await this.#commit(run, advance(position, this.#library.worldOf(run.ticket.owner), reply), { answer, shown });
    return this.view(run.ticket);
  }

  /** Rolls a prompt with app dice, and every one after it that offers to be rolled on. */
  async rollOn(seen: Run, first: Answer): Promise<Run> {
    let [before, run] = [seen, await this.answer(seen, first)];
    while (run.steps.length > before.steps.length) {
      const next = run.prompts.find((prompt) => prompt.kind === 'roll' && prompt.rollOn);
      if (!next) break;
      [before, run] = [run, await this.answer(run, { prompt: next.id })];
    }
    return run;
  }

  /** Takes up a roll that another phone has made for this run, if one has come. */
  async takeRemoteAnswer(run: Run): Promise<Run> {
    const { answers } = this.#library.tableOf(run.ticket.owner).state;
    for (const { id } of run.prompts) {
      const answer = answers.get(askId(run.ticket.id, id));
      if (answer) return this.answer(run, { prompt: id, ...(answer.thrown ?? { choice: 'pass' }) });
    }
    return run;
  }

  /** Ends a run where it stands. Its events stay, and what it was about to ask stays due as a loose end. */
  async close({ ticket }: Run): Promise<void> {
    const { steps, title } = this.view(ticket);
    const last = steps.at(-1);
    const open = last && stepOf(last)?.open;
    if (!open) return;
    const event: CharacterEvent = { type: 'character.loose-end-left', run: ticket.id, owed: `${title}: ${open.next}` };
    const { owner, id } = ticket;
    await this.#library.write(
      draftsOf(this.#library, { owner, run: id, steps, step: {}, recorded: [{ thread: owner, event }] }),
    );
  }

  #opening({ owner, id, input }: Ticket): Opening {
    return { ...this.#library.worldOf(owner), run: id, input };
  }

  #refusalOf(procedure: Procedure, opening: Opening): Refusal | undefined {
    const own = procedure.refusal?.(opening);
    const reason = this.#library.rulesOf(opening.owner).bars?.(opening.sheet, procedure.agency ?? 'chosen');
    return reason && !own?.firm ? { reason } : own;
  }

  #positionOf(ticket: Ticket, steps: readonly Entry[]): Position | undefined {
    const { procedure, id, input } = ticket;
    const after = steps.at(-1)?.commit.id;
    if (!procedure) return undefined;
    if (!after) return begin(procedure, this.#opening(ticket));
    if (this.#positions.get(id)?.after !== after) {
      this.#positions.set(id, { after, position: rebuild(this.#library, procedure, id, input, steps) });
    }
    return this.#positions.get(id)?.position;
  }

  #withDice(prompt: Prompt, answer: Answer): Answer {
    if (prompt.kind !== 'roll' || answer.choice) return answer;
    if (answer.faces) return { ...answer, real: true };
    const { dice } = prompt.roll(fill(prompt.fields, answer.values).values);
    return { ...answer, faces: dice.map((die) => rollDie(die, this.#random)) };
  }

  async #commit({ ticket, title, steps, refusal, prompts }: Run, position: Position, taken: Step): Promise<void> {
    const { owner, id, procedure, input } = ticket;
    const opened = steps.length === 0 && { title, procedure: procedure?.machine.id, input, overruled: refusal?.reason };
    const after = promptsAt(position);
    const [next] = after;
    if (!next && position.status !== 'done') throw new TypeError(`${title} stopped in a state that asks nothing.`);
    const opening = this.#opening(ticket);
    const open = next && { next: next.title, offer: isOffer(next) || undefined, saw: seenIn(this.#library, opening) };
    const step: Step = { ...opened, ...taken, open };
    const talk = procedure ? tableTalk({ opening, procedure, step, before: prompts, after }) : [];
    const recorded = [...recordedAt(position), ...talk.map((event) => ({ thread: opening.sheet.table, event }))];
    const drafts = draftsOf(this.#library, {
      owner,
      run: id,
      steps,
      step,
      recorded,
      takesRunId: this.#unwritten.delete(ticket),
    });

    // Set before the write, since listeners look at the run as soon as the commit lands.
    if (open && drafts[0]) this.#positions.set(id, { after: drafts[0].id, position });
    else this.#positions.delete(id);
    this.#writing.add(id);
    await this.#library.write(drafts).finally(() => this.#writing.delete(id));
  }
}
