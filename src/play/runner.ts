import * as v from 'valibot';
import type { Random } from '#dice/dice.ts';
import { rollDie } from '#dice/dice.ts';
import type { CharacterEvent } from '#engine/character.ts';
import { COMMAND_FORM } from '#engine/command.ts';
import type { Position } from '#engine/drive.ts';
import { advance, begin, isFinished, memosAt, promptsAt } from '#engine/drive.ts';
import { BadAnswer } from '#engine/errors.ts';
import { evaluate } from '#engine/evaluate.ts';
import { Values } from '#engine/field.ts';
import { fill } from '#engine/fill.ts';
import { whyLapsed } from '#engine/lapse.ts';
import type { Procedure } from '#engine/procedure.ts';
import { firmly, refusalOf } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { isOffer } from '#engine/prompt.ts';
import { askId, calledFor, PASS } from '#engine/remote.ts';
import type { Throw } from '#engine/shared-table.ts';
import type { Answer, Step } from '#engine/step.ts';
import { isSameWorld, type Opening } from '#engine/world.ts';
import { newId } from '#log/id.ts';
import type { Entry } from '#log/thread.ts';
import { birthsIn } from './births.ts';
import { draftsOf } from './drafts.ts';
import type { Library } from './library.ts';
import { parkedIn } from './parked.ts';
import { needs, rebuild, seenIn } from './rebuild.ts';
import type { Run, Ticket } from './run.ts';
import { owes, ticketOf } from './run.ts';
import { standingIn, stepOf } from './step.ts';
import { closeAsks, nameAtTable, tableTalk } from './table-talk.ts';

const cryptoRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

function answerFrom(prompt: string, thrown?: Throw): Answer {
  if (!thrown) return { prompt, choice: PASS };
  const { faces, values, outcome } = thrown;
  return outcome
    ? { prompt, values, faces: faces.length > 0 ? faces : undefined, choice: outcome, heard: true }
    : { prompt, values, faces };
}

/** Drives any procedure or command: it shows prompts, takes answers, and commits each before anyone sees its result. */
export class Runner {
  readonly #library: Library;
  readonly #random: Random;
  /** Where each unfinished run stood after its latest step, to save rebuilding it. */
  readonly #positions = new Map<string, { readonly after: string; readonly position: Position | undefined }>();
  /** Where each run with no step yet stands, for as long as the world that it began in does. */
  readonly #beginnings = new WeakMap<Ticket, { readonly opening: Opening; readonly position: Position | undefined }>();
  /** Runs started here for which no write has been attempted. */
  readonly #unwritten = new WeakSet<Ticket>();
  readonly #writing = new Set<string>();

  constructor(library: Library, random: Random = cryptoRandom) {
    this.#library = library;
    this.#random = random;
  }

  /** A command of the table's own can be started from any of its characters. */
  async start<Input>(from: string, procedure: Procedure<Input>, input: Input, overruled = false): Promise<Run> {
    const owner = procedure.isTables ? this.#library.tableOf(from).id : from;
    const ticket: Ticket = { owner, id: newId(), procedure, input: v.parse(procedure.input, input), overruled };
    this.#unwritten.add(ticket);
    const { run, position } = this.#locate(ticket);
    const actsAtOnce = position && run.status === 'waiting' && (isFinished(position) || position.recorded.length > 0);
    return actsAtOnce ? this.#commit({ ...run, prompts: [] }, position, {}) : run;
  }

  view(ticket: Ticket): Run {
    return this.#locate(ticket).run;
  }

  /** A character's unfinished runs, oldest first. */
  parked(owner: string): Run[] {
    return parkedIn(this.#library.character(owner)).map(([first]) =>
      this.view(ticketOf(this.#library, first as Entry)),
    );
  }

  /** The parked runs at a table that owe something, and that would lapse if its scene ended. */
  endingWithScene(table: string): Run[] {
    const { scene } = this.#library.tableOf(table).state;
    // A run that another phone played with fewer sheets may not rebuild here, so its first rule stands in.
    const endsWithScene = ({ status, asking, ticket }: Run): boolean =>
      Boolean((status === 'broken' ? ticket.procedure : asking)?.endsWithScene);
    return this.#library
      .seatedAt(table)
      .flatMap(({ id }) => this.parked(id))
      .filter((run) => run.steps.at(-1)?.commit.when.scene === scene && endsWithScene(run) && owes(run));
  }

  /** The parked runs of others that rest on a character. */
  restingOn(character: string): Run[] {
    const { characters, tables } = this.#library;
    const owners = [...characters.values()].filter(({ id, state }) => id !== character && tables.has(state.table));
    return owners.flatMap(({ id }) => this.parked(id)).filter((run) => needs(this.#library, run, character));
  }

  /**
   * Answers one of the run's prompts; a roll with no faces is made with app dice. An answer to a step that is
   * already taken, or being written, does nothing: that is a double tap.
   */
  async answer(seen: Run, given: Answer): Promise<Run> {
    const { run, position } = this.#locate(seen.ticket);
    const isStale = run.steps.at(-1)?.commit.id !== seen.steps.at(-1)?.commit.id || this.#writing.has(run.ticket.id);
    if (!position || run.status !== 'waiting' || isStale) return run;
    const prompt = run.prompts.find(({ id }) => id === given.prompt);
    if (!prompt) throw new BadAnswer('The sheet has changed, and that is no longer the question.');

    const { reply, answer, shown } = evaluate(prompt, this.#withDice(prompt, given));
    return this.#commit(run, advance(position, this.#library.worldOf(run.ticket.owner), reply), { answer, shown });
  }

  /** Rolls a prompt with app dice, and every one after it that offers to be rolled on. */
  async rollOn(seen: Run, first: Answer): Promise<Run> {
    let [before, run] = [seen, await this.answer(seen, first)];
    while (run.steps.length > before.steps.length) {
      const next = run.prompts.find((prompt) => prompt.kind === 'roll' && prompt.rollOn !== undefined);
      if (!next) break;
      [before, run] = [run, await this.answer(run, { prompt: next.id })];
    }
    return run;
  }

  /** Takes up every roll that other phones have made for this run. */
  async takeRemoteAnswers(ticket: Ticket): Promise<Run> {
    const run = this.view(ticket);
    const { answers } = this.#library.tableOf(ticket.owner).state;
    const prompt = run.prompts.find(({ id }) => answers.has(askId(ticket.id, id)))?.id;
    if (!prompt || this.#library.isHandedOver(ticket.owner)) return run;
    const next = await this.answer(run, answerFrom(prompt, answers.get(askId(ticket.id, prompt))?.thrown));
    return next.steps.length > run.steps.length ? this.takeRemoteAnswers(ticket) : next;
  }

  /** Ends a run where it stands, and its events stay. Unless it has lapsed, its next question stays due as a loose end. */
  async close({ ticket }: Run): Promise<void> {
    const { steps, title, status, refusal } = this.view(ticket);
    const open = steps.map(stepOf).at(-1)?.open;
    if (!open) return;
    const { owner, id: run } = ticket;
    const { tableId, table } = this.#library.worldOf(owner);
    const left: CharacterEvent = { type: 'character.loose-end-left', run, owed: `${title}: ${open.next}` };
    const recorded = [
      ...(status === 'lapsed' ? [] : [{ thread: owner, event: left }]),
      ...(this.#library.whyApart(owner) ? [] : closeAsks(table, run)).map((event) => ({ thread: tableId, event })),
    ];
    const step = { lapsed: status === 'lapsed' ? refusal?.reason : undefined };
    await this.#library.write(draftsOf(this.#library, { owner, run, steps, step, recorded }));
  }

  #opening({ owner, id, input }: Ticket): Opening {
    return { ...this.#library.worldOf(owner), run: id, input };
  }

  #locate(ticket: Ticket): { readonly run: Run; readonly position?: Position } {
    const { procedure, owner, id } = ticket;
    const thread = this.#library.thread(owner);
    const steps = standingIn(thread, id);
    const [first, last, opening] = [thread.runs.get(id)?.[0], steps.at(-1), this.#opening(ticket)];
    const title = (first ? stepOf(first)?.title : procedure?.title(opening, new Values())) ?? '';
    const run = { ticket, title, steps, prompts: [] };
    // A first answer that was undone can be given again.
    if (first && !last && (thread.struck(first) === 'rival' || !stepOf(first)?.answer))
      return { run: { ...run, status: 'struck' } };
    if (last && !stepOf(last)?.open) return { run: { ...run, status: 'done' } };

    const refusal = last || !procedure ? undefined : refusalOf(procedure, opening);
    if (refusal && (refusal.firm || !ticket.overruled)) return { run: { ...run, status: 'refused', refusal } };
    const position = last ? this.#positionAfter(ticket, steps, last.commit.id) : this.#beginningOf(ticket, opening);
    if (!position) return { run: { ...run, status: 'broken' } };
    const reason = last && whyLapsed(position, opening);
    if (reason) return { run: { ...run, status: 'lapsed', refusal: firmly(reason) } };
    const asking = position.frames.at(-1)?.procedure;
    return { position, run: { ...run, status: 'waiting', asking, prompts: promptsAt(position, opening), refusal } };
  }

  #beginningOf(ticket: Ticket, opening: Opening): Position | undefined {
    const known = this.#beginnings.get(ticket);
    if (known && isSameWorld(known.opening, opening)) return known.position;
    const position = ticket.procedure && begin(ticket.procedure, opening);
    this.#beginnings.set(ticket, { opening, position });
    return position;
  }

  #positionAfter(ticket: Ticket, steps: readonly Entry[], after: string): Position | undefined {
    if (this.#positions.get(ticket.id)?.after !== after)
      this.#positions.set(ticket.id, { after, position: rebuild(this.#library, ticket, steps) });
    return this.#positions.get(ticket.id)?.position;
  }

  #withDice(prompt: Prompt, answer: Answer): Answer {
    if (prompt.kind !== 'roll' || answer.choice) return answer;
    if (answer.faces) return { real: true, ...answer };
    const { dice } = prompt.roll(fill(prompt.fields, answer.values).values);
    return { ...answer, faces: dice.map((die) => rollDie(die, this.#random)) };
  }

  async #commit(run: Run, position: Position, taken: Step): Promise<Run> {
    const { ticket, steps, refusal, prompts, asking } = run;
    const { owner, id, input } = ticket;
    const [procedure, opening, after] = [ticket.procedure as Procedure, this.#opening(ticket), promptsAt(position)];
    const [next] = after;
    if (!next && !isFinished(position)) throw new TypeError(`${run.title} stopped in a state that asks nothing.`);
    // A command that leaves nothing open is never taken again, so its events are all that need be kept.
    const isPlain = procedure.isCommand && !next && (taken.answer?.prompt ?? COMMAND_FORM) === COMMAND_FORM;
    if (isPlain && position.recorded.length === 0) return { ...run, status: 'done', prompts: [] };

    const named = JSON.stringify([
      input,
      taken.answer,
      ...steps.map((entry) => stepOf(entry)?.answer),
      memosAt(position),
    ]);
    const step: Step = {
      ...(steps.length === 0 && {
        title: procedure.title(opening, new Values(taken.answer?.values)),
        overruled: refusal?.reason,
        calledFor: calledFor(opening, procedure.id),
      }),
      ...(steps.length === 0 && !isPlain && { procedure: procedure.id, input }),
      ...(!isPlain && taken),
      upshot: position.upshot,
      saw: procedure.isTables ? undefined : { [opening.tableId]: this.#library.thread(opening.tableId).order },
      open: next && {
        next: next.title,
        offer: isOffer(next) || undefined,
        seen: seenIn(this.#library, opening, named),
      },
    };
    const { verdict } = position;
    const talk = tableTalk(this.#library, { opening, procedure, asking, step, verdict, before: prompts, after });
    const recorded = [
      ...position.recorded.filter(({ isBirth }) => !isBirth),
      ...talk.map((event) => ({ thread: opening.tableId, event })),
    ];
    const births = birthsIn(this.#library, opening, position.recorded);

    this.#writing.add(id);
    try {
      if (births.length > 0) await this.#library.write(births);
      const takesRunId = this.#unwritten.delete(ticket);
      const rule = nameAtTable(procedure, opening, [...steps.flatMap((entry) => stepOf(entry) ?? []), step]);
      const drafts = draftsOf(this.#library, { owner, run: id, steps, step, recorded, takesRunId, rule });
      // Set before the write, since listeners look at the run as soon as the commit lands.
      if (next && drafts[0]) this.#positions.set(id, { after: drafts[0].id, position });
      else this.#positions.delete(id);
      await this.#library.write(drafts);
    } finally {
      this.#writing.delete(id);
    }
    return this.view(ticket);
  }
}
