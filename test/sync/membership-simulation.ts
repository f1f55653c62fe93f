import { expect } from 'vitest';
import type { Random } from '#dice/dice.ts';
import { seeded } from '#dice/seeded.ts';
import { randomHex } from '#log/id.ts';
import { hashOf } from '#sync/roster/member.ts';
import { newId } from '#test/server/support/wire.ts';
import { Device, openRelay, quiet, swap } from '#test/support/device.ts';
import { edit } from '#test/support/edit.ts';
import { oneOf } from '#test/support/some-answer.ts';
import { falseOffer, falseStatement, forge, readableBy, secretsOn } from './support.ts';

const [TURNS, MOST_PHONES, DAY] = [45, 8, 24 * 3600 * 1000];

/** A table where people come and go, phones crash and are restored, the gamemaster has two, and one player cheats. */
export class MembershipSimulation {
  readonly seen = new Set<string>();
  readonly #random: Random;
  #devices: Device[] = [];
  readonly #backups = [];
  readonly #turnedAway: Device[] = [];
  /** Those whom each character was brought by or handed to. */
  readonly #entitled = new Map<string, Set<string>>();
  /** Texts that were written on a phone which knew that a member was gone. */
  readonly #keptFrom = new Map<string, string[]>();
  readonly #gone = new Set<string>();
  #cheat: string;
  #founder: string;
  #relay;
  #table: string;
  #now = 0;

  constructor(seed: number) {
    this.#random = seeded(seed);
  }

  async run(): Promise<void> {
    await this.#gather();
    const happenings = [
      this.#join,
      this.#join,
      this.#bring,
      this.#hand,
      this.#remove,
      this.#leave,
      this.#write,
      this.#write,
    ];
    happenings.push(
      this.#network,
      this.#network,
      this.#settle,
      this.#cheating,
      this.#cheating,
      this.#crash,
      this.#restore,
      this.#tryClosed,
    );
    for (let turn = 0; turn < TURNS; turn++) await this.#oneOf(happenings).call(this, this.#oneOf(this.#devices));
    await this.#check();
  }

  #oneOf<Item>(items: readonly Item[]): Item {
    return oneOf(items, this.#random);
  }

  #role(device: Device) {
    return device.sharing.roleAt(this.#table);
  }

  get #gamemasters(): Device[] {
    return this.#devices.filter((device) => this.#role(device).isGamemaster && device.library.tables.has(this.#table));
  }

  #open(options = {}): Promise<Device> {
    return Device.open({ clock: () => this.#now, ...options });
  }

  #add(device: Device): void {
    this.#devices.push(device);
    device.connect(this.#relay);
  }

  async #gather(): Promise<void> {
    this.#relay = await openRelay();
    const [gamemaster, tablet] = [await this.#open(), await this.#open()];
    this.#table = (await gamemaster.host()).table;
    this.#founder = gamemaster.me;
    await tablet.pairWith(gamemaster, this.#table);
    for (const device of [gamemaster, tablet]) this.#add(device);
    for (const _player of [1, 2]) await this.#join();
    this.#cheat = this.#devices.at(-1).me;
    await this.#settle();
  }

  async #settle(): Promise<void> {
    await quiet(this.#devices);
  }

  async #join(): Promise<void> {
    if (this.#devices.length >= MOST_PHONES) return;
    const [gamemaster, player] = [this.#oneOf(this.#gamemasters), await this.#open()];
    await player.join(gamemaster, this.#table, `Player ${this.#devices.length}`);
    this.#add(player);
    await this.#bring(player);
  }

  async #bring(device: Device): Promise<void> {
    if (!this.#role(device).isMember || !device.library.tables.has(this.#table)) return;
    this.#entitled.set(await device.sitDown(this.#table), new Set([device.me]));
  }

  async #hand(): Promise<void> {
    const { sharing, library } = this.#oneOf(this.#gamemasters);
    const { members, seats } = sharing.rosterOf(this.#table);
    const seated = library.seatedAt(this.#table).filter(({ id }) => seats.has(id));
    const [character, member] = [this.#oneOf(seated)?.id, this.#oneOf([...members.keys()])];
    if (!character) return;
    await sharing.hand(character, member);
    this.#entitled.set(character, new Set([...(this.#entitled.get(character) ?? []), member]));
  }

  async #remove(device: Device): Promise<void> {
    const gamemaster = this.#oneOf(this.#gamemasters);
    if (
      device.me === this.#founder ||
      this.#random() % 2 ||
      !gamemaster.sharing.rosterOf(this.#table).members.has(device.me)
    )
      return;
    await gamemaster.sharing.remove(this.#table, device.me);
    this.#gone.add(device.me);
    this.seen.add('removal');
    await this.#write(gamemaster);
  }

  async #leave(device: Device): Promise<void> {
    if (device.me === this.#founder || this.#random() % 4) return;
    await device.sharing.leave(this.#table);
    this.#gone.add(device.me);
    this.seen.add('leaving');
  }

  async #write(device: Device): Promise<void> {
    const { library, sharing } = device;
    await sharing.catchUp();
    if (!library.tables.has(this.#table) || !this.#role(device).isMember) return;
    const [thread, text] = [this.#oneOf([library.tableOf(this.#table), ...library.seatedAt(this.#table)]), newId()];
    for (const member of sharing.rosterOf(this.#table).removals.keys())
      this.#keptFrom.set(member, [...(this.#keptFrom.get(member) ?? []), text]);
    await edit(library, thread.id, [
      thread.id === this.#table ? { type: 'table.renamed', from: '', to: text } : { type: 'character.noted', text },
    ]);
  }

  #network(device: Device): void {
    if (this.#random() % 2) device.disconnect();
    else device.connect(this.#relay);
  }

  async #cheating(): Promise<void> {
    const cheat = this.#devices.find(({ me }) => me === this.#cheat);
    const [table, victim] = [this.#table, this.#oneOf(this.#devices.filter(({ me }) => me !== this.#cheat)).me];
    const character = this.#oneOf([...this.#entitled.keys()].filter((id) => !this.#entitled.get(id).has(this.#cheat)));
    const lie = this.#oneOf([
      () => falseOffer(cheat, table, character, this.#oneOf([victim, this.#cheat])),
      () => falseStatement(cheat, table, { type: 'seat', character, player: this.#cheat, secret: newId(), since: 0 }),
      () =>
        falseStatement(cheat, table, {
          type: this.#oneOf(['remove', 'hand-over']),
          member: this.#oneOf([victim, this.#cheat]),
        }),
      () => ({ type: 'leave', member: victim }),
      () => ({ type: 'release', seat: cheat.sharing.rosterOf(table).seats.get(character)?.id ?? newId() }),
      () => ({ type: 'secret', secret: randomHex(32) }),
    ]);
    if (character) await forge(cheat, this.#founder, [await lie()]);
    cheat.link.pump();
    this.seen.add('cheating');
  }

  /** The phone dies at whatever point its sync has reached, and starts again from its disk. */
  async #crash(device: Device): Promise<void> {
    const disk = await device.copyDisk();
    device.disconnect();
    this.#backups.push([await device.store.readAll(), await device.store.readKeys()]);
    this.#devices = this.#devices.filter((other) => other !== device);
    this.#add(await this.#open({ disk }));
    this.seen.add('crash');
  }

  async #restore(): Promise<void> {
    if (this.#backups.length === 0 || this.#devices.length >= MOST_PHONES) return;
    const device = await this.#open();
    await device.library.merge(...this.#oneOf(this.#backups));
    await device.sharing.catchUp();
    this.#add(device);
    this.seen.add('restore');
  }

  async #tryClosed(): Promise<void> {
    const [gamemaster, how] = [this.#oneOf(this.#gamemasters), this.#oneOf(['used', 'withdrawn', 'expired'])];
    const [invitation, first, late] = [
      await gamemaster.invite(this.#table),
      await this.#open(),
      await Device.open({ clock: () => 0 }),
    ];
    if (how === 'withdrawn') await gamemaster.sharing.withdraw(this.#table, await hashOf(invitation.secret));
    if (how === 'expired') this.#now += 9 * DAY;
    if (how === 'used') {
      await first.sharing.accept(invitation, 'First');
      await swap(first, gamemaster, this.#table);
      this.#add(first);
    }
    await late.sharing.accept(invitation, 'Late');
    late.connect(this.#relay);
    await quiet([late, ...this.#devices]);
    for (const { sharing } of this.#gamemasters) await sharing.admit(this.#table, late.me);
    this.#turnedAway.push(late);
    this.seen.add(how);
  }

  async #check(): Promise<void> {
    for (const device of this.#devices) device.connect(this.#relay);
    await quiet([...this.#devices, ...this.#turnedAway]);
    const gamemaster = this.#gamemasters[0];
    const { members, seats, statements } = gamemaster.sharing.rosterOf(this.#table);
    const threads = [this.#table, ...new Set([...this.#entitled.keys(), ...seats.keys()])];
    expect([...members.keys()].sort()).toEqual(
      [...new Set(this.#devices.map(({ me }) => me))].filter((me) => !this.#gone.has(me)).sort(),
    );
    for (const late of this.#turnedAway) expect([await secretsOn(late), await late.store.readAll()]).toEqual([[], []]);
    for (const [character, { body }] of seats)
      if (body.player) expect(this.#entitled.get(character)).toContain(body.player);

    // One last word in every thread shows who holds its secret now.
    const lastWord = newId();
    await edit(gamemaster.library, this.#table, [{ type: 'table.renamed', from: '', to: lastWord }]);
    for (const id of seats.keys()) await edit(gamemaster.library, id, [{ type: 'character.noted', text: lastWord }]);
    await this.#settle();

    for (const device of this.#devices) {
      const { me } = device;
      const owed = members.has(me)
        ? [
            this.#table,
            ...[...seats].filter(([, { body }]) => [this.#founder, body.player].includes(me)).map(([id]) => id),
          ]
        : [];
      const readable = await Promise.all(threads.map((id) => readableBy(device, this.#relay, [id])));
      expect(threads.filter((_, index) => readable[index].includes(lastWord)).sort()).toEqual(owed.sort());
      expect((this.#keptFrom.get(me) ?? []).filter((text) => readable.join().includes(text))).toEqual([]);
      const neverTheirs = (id: string): boolean =>
        me !== this.#founder && id !== this.#table && !this.#entitled.get(id)?.has(me);
      expect(threads.filter((id, index) => neverTheirs(id) && readable[index] !== '')).toEqual([]);
      if (!members.has(me)) continue;
      expect(device.sharing.rosterOf(this.#table).statements.map(({ id }) => id)).toEqual(
        statements.map(({ id }) => id),
      );
      expect(device.link.progressOf(this.#table)).toEqual({ state: 'sent' });
      for (const id of owed) expect(device.library.thread(id).state).toEqual(gamemaster.library.thread(id).state);
    }
    for (const device of [...this.#devices, ...this.#turnedAway]) device.disconnect();
  }
}
