import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { Random } from '#dice/dice.ts';
import { groupBy } from '#engine/collections.ts';
import { PlayError } from '#engine/errors.ts';
import type { Game } from '#engine/game.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Table } from '#engine/table.ts';
import { leapAhead, nextScene, setDate } from '#games/common/table-commands.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { followThrough } from '#play/follow-through.ts';
import { rebuild } from '#play/rebuild.ts';
import { conflictsOf, resolveConflict } from '#play/resolution.ts';
import type { Run } from '#play/run.ts';
import { stepOf } from '#play/step.ts';
import { planUndo, undo } from '#play/undo.ts';
import { undoRun } from '#test/support/edit.ts';
import type { Phone } from '#test/support/phone.ts';
import { copyOf, openPhone } from '#test/support/phone.ts';
import { oneOf } from '#test/support/some-answer.ts';
import type { Setting } from './games.ts';
import { after, asSeen, type Move, ordersOf, type Play } from './one-phone.ts';
import { isInPlay, Player, statesOn } from './player.ts';

const ROUNDS = 12;
/** The most turns that each phone takes between two syncs, by the number of phones. */
const TURNS_APART = [0, 6, 4, 3];

/** An evening of random play on one to three phones, checked against the model as it goes. */
export class Evening {
  readonly seen = { played: new Set<string>(), merged: 0, conflicts: 0, undone: 0, redone: 0 };
  readonly #random: Random;
  readonly #moves = new Map<string, Move>();
  readonly #players: Player[] = [];
  readonly #followedThrough: (() => Promise<void>)[] = [];
  /** A few of the game's rules, so that phones often pick the same. */
  #favourites: Procedure[];
  #game: Game;
  #bounds;
  #table: string;
  /** Where the model begins, and the commits that it has taken since, in an order that one phone could have played. */
  #start: Play;
  #order: string[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  async run(setting: Setting, phones: number): Promise<void> {
    await this.#seat(setting, phones);
    for (let round = 0; round < ROUNDS; round++) {
      const apart: string[][] = [];
      for (const player of this.#players)
        apart.push(await this.#playApart(player, 1 + (this.#random() % TURNS_APART[phones])));
      const before = this.#daysCaughtUp();
      await this.#sync();
      await this.#checkMerge(apart, this.#daysCaughtUp() > before);
    }
    for (const { ticket } of this.#moves.values()) this.seen.played.add(ticket.procedure.id);
  }

  async #seat(setting: Setting, phones: number): Promise<void> {
    const [first, start] = [await openPhone(new MemoryStore()), oneOf(setting.starts, this.#random)];
    const { world } = await start(first, 'Ana');
    const second = await start(first, 'Bo', world.tableId);
    await setting.begin?.(second);
    [this.#game, this.#table, this.#bounds] = [world.game, world.tableId, setting.bounds];
    const rules = [...world.game.commands, ...world.game.procedures, ...world.game.procedures];
    const among = rules.filter(({ id }) => setting.about?.test(id) ?? true);
    this.#favourites = [...Array.from({ length: 12 }, () => oneOf(among, this.#random)), ...(setting.staples ?? [])];
    for (let count = 0; count < phones; count++) {
      const phone = await copyOf(first);
      this.#players.push(new Player(phone, this.#random, this.#moves));
      this.#followedThrough.push(
        followThrough(phone.library, phone.runner, (error) => expect.unreachable(String(error))),
      );
    }
    this.#restartModel();
  }

  #playOn({ library, runner }: Phone): Play {
    const parked = [...library.characters.keys()].flatMap((id) => runner.parked(id));
    return {
      game: this.#game,
      tableId: this.#table,
      table: library.tableOf(this.#table).state,
      sheets: new Map(
        [...library.characters].filter(([, { state }]) => isInPlay(state)).map(([id, { state }]) => [id, state]),
      ),
      fights: new Map([...library.fights].map(([id, { state }]) => [id, state])),
      done: new Set(),
      runs: new Map(parked.map(({ ticket, steps }) => [ticket.id, rebuild(library, ticket, steps)])),
    };
  }

  #restartModel(): void {
    [this.#start, this.#order] = [this.#playOn(this.#players[0].phone), []];
  }

  /** The moves among some commits that have not been undone. */
  #standing({ library }: Phone, commits: readonly string[]): Move[] {
    const stands = (id: string, thread = library.thread(this.#moves.get(id).ticket.owner)) =>
      !thread.struck(thread.entry(id));
    return commits.filter((id) => stands(id)).map((id) => this.#moves.get(id));
  }

  #modelled(phone: Phone, commits: readonly string[]): Play | undefined {
    return this.#standing(phone, commits).reduce((play, move) => play && after(play, move), this.#start);
  }

  async #playApart(player: Player, turns: number): Promise<string[]> {
    const { phone } = player;
    const from = phone.store.commits.length;
    const made = () => phone.store.commits.slice(from).flatMap(({ id }) => (this.#moves.has(id) ? id : []));
    for (let turn = 0; turn < turns; turn++) {
      await this.#turn(player, [...this.#order, ...made()]);
      await this.#followedThrough[this.#players.indexOf(player)]();
      this.#checkBounds(phone);
      this.#checkParked(phone);
      const modelled = this.#modelled(phone, [...this.#order, ...made()]);
      expect(modelled && asSeen(modelled), this.#story(phone)).toEqual(asSeen(this.#playOn(phone)));
    }
    return made();
  }

  async #turn(player: Player, commits: readonly string[]): Promise<void> {
    const { phone } = player;
    const kind = oneOf(['begin', 'begin', 'begin', 'begin', 'resume', 'resume', 'time', 'undo', 'redo'], this.#random);
    if (kind === 'undo') return this.#undoSomething(phone, commits);
    if (kind === 'redo')
      return void (await player.redo(
        oneOf(
          phone.library.threads.map(({ id }) => id),
          this.#random,
        ),
      ));

    const before = statesOn(phone);
    const among = kind === 'time' ? [nextScene, nextScene, leapAhead] : this.#favourites;
    const run = (kind === 'resume' && (await player.resume())) || (await player.begin(among));
    if (!run) return;
    await this.#followedThrough[this.#players.indexOf(player)]();
    this.#checkTime(before[this.#table], phone, run.ticket.procedure === setDate);
    if (this.#random() % 4 === 0) await this.#undoAndRedo(player, run, before);
  }

  async #undoAndRedo(player: Player, { ticket, title }: Run, before: object): Promise<void> {
    const { phone } = player;
    const played = statesOn(phone);
    await undoRun(phone.library, ticket.owner, ticket.id, 'answer');
    expect(statesOn(phone), `Undo of ${title}`).toEqual(before);
    expect(await player.redo(ticket.owner), `Redo of ${title}`).toBe(true);
    expect(statesOn(phone), `Redo of ${title}`).toEqual(played);
    this.seen.redone++;
  }

  /** Any recent run, and whatever rests on it. */
  async #undoSomething(phone: Phone, commits: readonly string[]): Promise<void> {
    const ticket = oneOf(this.#standing(phone, commits).slice(-4), this.#random)?.ticket;
    const planning = ticket && planUndo(phone.library, ticket.owner, ticket.id, oneOf(['run', 'answer'], this.#random));
    const plan = await planning?.catch((error) => expect(error).toBeInstanceOf(PlayError) && undefined);
    const isModelled = (entry) => !stepOf(entry) || commits.includes(entry.commit.id);
    if (!plan?.entries.every(isModelled)) return;
    await undo(phone.library, plan);
    this.seen.undone++;
  }

  #checkBounds({ library }: Phone): void {
    for (const id of library.characters.keys())
      expect(
        this.#bounds(library.worldOf(id)).filter(([, least, value, most]) => !(least <= value && value <= most)),
      ).toEqual([]);
  }

  #checkParked(phone: Phone): void {
    const parked = [...phone.library.characters.keys()].flatMap((id) => phone.runner.parked(id));
    const broken = parked.filter(({ ticket, steps }) => !rebuild(phone.library, ticket, steps));
    if (broken.length > 0) expect.unreachable(`Run ${broken[0].ticket.id} cannot be resumed. ${this.#story(phone)}`);
  }

  #checkTime(before: Table, { library }: Phone, wasDateTyped: boolean): void {
    const now = library.tableOf(this.#table).state;
    expect(['scene', 'session', ...(wasDateTyped ? [] : ['day'])].filter((unit) => now[unit] < before[unit])).toEqual(
      [],
    );
  }

  /** Threads sync one by one, so a phone can hold half of a step and act on it before the rest arrives. */
  async #trickle(phones: readonly Phone[]): Promise<void> {
    const routes = phones.flatMap((to) =>
      phones.flatMap((from) => (from === to ? [] : from.library.threads.map(({ id }) => ({ from, to, id })))),
    );
    for (let left = this.#random() % (routes.length + 1); left > 0; left--) {
      const [{ from, to, id }] = routes.splice(this.#random() % routes.length, 1);
      await to.library.merge(from.store.commits.filter(({ thread }) => thread === id));
      await this.#followedThrough[phones.indexOf(to)]();
    }
  }

  async #sync(): Promise<void> {
    const phones = this.#players.map(({ phone }) => phone);
    await this.#trickle(phones);
    for (const _pass of [1, 2]) {
      const all = phones.flatMap(({ store }) => store.commits);
      for (const [index, phone] of phones.entries()) {
        const before = phone.library.tableOf(this.#table).state;
        const fresh = await phone.library.merge(all);
        await this.#followedThrough[index]();
        // Only a person takes time back: by Undo, by settling a conflict, or by typing a date.
        if (!fresh.some(({ text }) => /"(retracts|drops|claims)"/.test(text)))
          this.#checkTime(
            before,
            phone,
            fresh.some(({ id }) => this.#moves.get(id)?.ticket.procedure === setDate),
          );
        this.#checkBounds(phone);
        this.#checkParked(phone);
      }
    }
    for (const phone of phones) expect(statesOn(phone)).toEqual(statesOn(phones[0]));
  }

  #conflictsOn({ library }: Phone) {
    return library.threads.flatMap(({ id }) => conflictsOf(library, id));
  }

  #daysCaughtUp(): number {
    return this.#players[0].phone.store.commits.filter(({ text }) => text.includes('"because ')).length;
  }

  /** Days that pass apart reach each character on its own, so each may then show an order of its own. */
  async #checkMerge(apart: string[][], isByCharacter: boolean): Promise<void> {
    const { phone } = oneOf(this.#players, this.#random);
    const kinds = this.#conflictsOn(phone).map(({ kind, keys }) => `${kind} ${[...keys]}`);
    if (apart.length === 1) expect(kinds, `One phone has nobody to conflict with. ${this.#story(phone)}`).toEqual([]);
    if (kinds.length > 0) return this.#resolveAll(phone);

    const [seen, base] = [asSeen(this.#playOn(phone)), this.#modelled(phone, this.#order)];
    const ids = new Map(apart.flat().map((id) => [this.#moves.get(id), id]));
    const misses = (sheets: string[]): number => sheets.filter((line) => !seen.includes(line)).length;
    let nearest: string[] | undefined;
    const unexplained = groupBy(seen, (line) => line.slice(0, 4));
    for (const [moves, result] of base
      ? ordersOf(
          base,
          apart.map((commits) => this.#standing(phone, commits)),
        )
      : []) {
      const sheets = asSeen(result);
      if (!nearest || misses(sheets) < misses(nearest)) nearest = sheets;
      for (const [id, lines] of groupBy(sheets, (line) => line.slice(0, 4)))
        if (isDeepStrictEqual(lines, unexplained.get(id))) unexplained.delete(id);
      if (isByCharacter && unexplained.size === 0) return this.#restartModel();
      if (!isDeepStrictEqual(sheets, seen)) continue;
      this.#order.push(...moves.map((move) => ids.get(move)));
      this.seen.merged += Number(apart.length > 1);
      // Another order may show the same sheets now, and still leave a parked run or a hidden value otherwise.
      const real = this.#playOn(phone);
      const isAlike = isDeepStrictEqual([real.sheets, real.fights], [result.sheets, result.fights]);
      if (apart.length > 1 && (real.runs.size > 0 || !isAlike)) this.#restartModel();
      return;
    }
    expect(seen, `No conflict is listed, and no order gives these sheets. ${this.#story(phone)}`).toEqual(nearest);
  }

  async #resolveAll(phone: Phone): Promise<void> {
    for (let [conflict] = this.#conflictsOn(phone); conflict; [conflict] = this.#conflictsOn(phone)) {
      const sides = conflict.kind === 'clash' ? conflict.sides : conflict.sides.slice(1);
      await resolveConflict(phone.library, conflict, oneOf([[], ...sides], this.#random));
      this.seen.conflicts++;
    }
    await this.#sync();
    for (const each of this.#players) expect(this.#conflictsOn(each.phone)).toEqual([]);
    this.#restartModel();
  }

  /** The end of a phone's log, for whoever has to read a failure. */
  #story({ library, store }: Phone): string {
    const lines = store.commits.slice(-Number(process.env.STORY ?? 12)).map(({ id, thread, text }) => {
      const { writer, events, retracts, step } = JSON.parse(text);
      const struck = library.thread(thread).struck(library.thread(thread).entry(id)) ?? '';
      const what = retracts
        ? `undo ${retracts}`
        : `${this.#moves.get(id)?.ticket.procedure.id ?? 'echo'} ${step?.answer?.prompt ?? ''}`;
      return `   ${thread.slice(-4)} writer ${writer} ${id} ${struck} ${what} ${JSON.stringify(events)}`;
    });
    return `\n${lines.join('\n')}\n`;
  }
}
