import { expect } from 'vitest';
import type { Random } from '#dice/dice.ts';
import { PlayError } from '#engine/errors.ts';
import { endScene, moveDate } from '#engine/table.ts';
import { games } from '#machines/registry.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { latestRun } from '#play/undo.ts';
import { SyncError } from '#sync/errors.ts';
import { packEverything, packGreeting, packReply, unpack } from '#sync/parcel.ts';
import { Device, openRelay, quiet, type Wire } from '#test/support/device.ts';
import { undoRun } from '#test/support/edit.ts';
import { seeded } from '#test/support/phone.ts';

const YEAR_MS = 365 * 24 * 3600 * 1000;
const TURNS = 40;
const GIVEN = { chaos: 30, runes: { Air: 80 }, passions: { Honor: 70 }, manifestations: ['d20', 'd20', 'd20'] };

/** The app as it was before one kind of event existed. */
const olderGames = games.map((game) => ({
  ...game,
  async load() {
    const { game: today } = await game.load();
    const read = (raw) => (raw.type === 'chaos.taboos-set' && raw.to === 7 ? undefined : today.character.read(raw));
    return { game: { ...today, character: { ...today.character, read } } };
  },
}));

/** One evening at a table where everything goes wrong. The seed decides what happens, and to whom. */
export class Simulation {
  readonly #random: Random;
  /** How many phones there may come to be, clones and restored ones included. */
  readonly #phones: number;
  readonly #devices: Device[] = [];
  /** Every commit that any phone was told had been saved. */
  readonly #acknowledged = new Map<string, string>();
  readonly #disks = [];
  readonly #backups = [];
  #pushes = [];
  #relay;
  #table: string;
  #time = 1_800_000_000_000;

  constructor(seed: number) {
    this.#random = seeded(seed);
    this.#phones = 2 + (seed % 7);
  }

  async run() {
    await this.#gather();
    const happenings = [
      ...Array(5).fill(this.#play),
      this.#rivals,
      this.#network,
      this.#network,
      this.#mishap,
      this.#passCodes,
    ];
    for (let turn = 0; turn < TURNS; turn++) await this.#oneOf(happenings).call(this, this.#oneOf(this.#devices));
    return this.#check();
  }

  #oneOf<Item>(items: readonly Item[]): Item {
    return items[this.#random() % items.length];
  }

  async #add(options = {}) {
    const skew = this.#oneOf([0, 0, -20 * YEAR_MS, 7 * YEAR_MS]);
    const device = await Device.open({ now: () => this.#time++ + skew, random: seeded(this.#random()), ...options });
    device.library.subscribe(({ commits = [] }) => {
      for (const { id, thread } of commits) this.#acknowledged.set(id, thread);
    });
    this.#devices.push(device);
    return device;
  }

  async #gather() {
    this.#relay = await openRelay();
    const gamemaster = await this.#add();
    this.#table = (await gamemaster.host(GIVEN)).table;
    const players = 1 + (this.#random() % (this.#phones - 1));
    for (let count = 0; count < players; count++) {
      const player = await this.#add({ known: this.#oneOf([games, games, olderGames]) });
      await player.join(gamemaster, this.#table, `Player ${count}`);
      await player.sitDown(this.#table, GIVEN);
      if (this.#random() % 4) await unpack(gamemaster.replicator, await packEverything(player.replicator, this.#table));
    }
    for (const device of this.#devices) device.connect(this.#relay, this.#faultyWire());
  }

  #faultyWire(): Wire {
    const random = seeded(this.#random());
    async function delay() {
      for (let hops = random() % 4; hops > 0; hops--) await new Promise(setImmediate);
    }
    return async (send, request) => {
      const fate = random() % 12;
      await delay();
      if (fate === 0) throw new SyncError('The request was lost.');
      if (fate === 1) void delay().then(send);
      const reply = await send();
      if (request.type === 'push') this.#pushes.push(request);
      await delay();
      if (fate === 2) throw new SyncError('The reply was lost.');
      return reply;
    };
  }

  async #answer(device: Device, run) {
    const [prompt] = run.prompts;
    if (prompt)
      await device.runner.answer(run, { prompt: prompt.id, choice: prompt.choices && this.#oneOf(prompt.choices).id });
  }

  /** A phone may refuse to play, as an older app does on a thread that it cannot read. Nothing is then acknowledged. */
  async #mayBeRefused(act: () => Promise<unknown>) {
    await act().catch((error) => {
      if (!(error instanceof PlayError)) throw error;
    });
  }

  #play(device: Device) {
    const { library, runner } = device;
    const { id } = this.#oneOf(library.seatedAt(this.#table));
    const stage = device.stage(id);
    const { sheet, table } = stage.world;
    const waiting = { manifestation: [...sheet.manifestations.keys()][0] ?? '' };
    const begin = async (procedure, input) => this.#answer(device, await runner.start(id, procedure, input));
    const [parked, latest] = [runner.parked(id)[0], latestRun(library, id)];
    const isArrival = library.thread(id).runs.get(latest)?.[0].events[0]?.type === 'character.moved';
    return this.#mayBeRefused(
      this.#oneOf([
        () => begin(taboo, {}),
        () => begin(abilityRoll, { ability: 'Air' }),
        () => begin(resistance, waiting),
        () => begin(manifestation, waiting),
        async () => parked && this.#answer(device, parked),
        async () => latest && !isArrival && undoRun(library, id, latest),
        () =>
          stage.edit({
            type: 'chaos.taboos-set',
            from: sheet.taboos,
            to: this.#oneOf(library.loader.games === olderGames ? [0, 1] : [0, 1, 7]),
          }),
        () => stage.editTable(...this.#oneOf([endScene(table), moveDate(table, table.day + 1)])),
      ]),
    );
  }

  /** A player and the gamemaster both take the next step of one run. */
  #rivals(player: Device) {
    const [gamemaster] = this.#devices;
    const { id, state } = this.#oneOf(player.library.seatedAt(this.#table));
    return this.#mayBeRefused(async () => {
      const run = await player.runner.start(id, resistance, {
        manifestation: [...state.manifestations.keys()][0] ?? '',
      });
      if (run.prompts[0]?.id === 'roll') await player.runner.answer(run, { prompt: 'roll', faces: [50] });
      await unpack(gamemaster.replicator, await packEverything(player.replicator, this.#table));
      const steps = [player, gamemaster].map((device) => [
        device,
        device.library.characters.has(id) && device.runner.parked(id).at(-1),
      ]);
      for (const [device, parked] of steps) if (parked) await this.#answer(device, parked);
    });
  }

  async #network(device: Device) {
    const act = this.#random() % 3;
    if (act === 0) device.disconnect();
    if (act === 1) device.connect(this.#relay, this.#faultyWire());
    if (act === 2) await device.link.beat().then(() => device.link.idle());
  }

  async #passCodes(device: Device) {
    const other = this.#oneOf(this.#devices);
    const greeted = await unpack(other.replicator, await packGreeting(device.replicator, this.#table));
    await unpack(device.replicator, await packReply(other.replicator, greeted));
  }

  async #mishap(device: Device) {
    const mishap = this.#oneOf(['relay', 'clone', 'restore']);
    this.#disks.push(await device.copyDisk());
    this.#backups.push([await device.store.readAll(), await device.store.readKeys()]);
    if (mishap === 'relay') return this.#rollBackRelay();
    if (this.#devices.length >= this.#phones) return undefined;
    const copy = await this.#add(
      mishap === 'clone' ? { disk: this.#disks.splice(this.#random() % this.#disks.length, 1)[0] } : {},
    );
    if (mishap === 'restore') await copy.library.merge(...this.#oneOf(this.#backups));
    await copy.sharing.catchUp();
    return copy.connect(this.#relay, this.#faultyWire());
  }

  /** The relay comes back with nothing, or as it was some time ago. */
  async #rollBackRelay() {
    this.#pushes = this.#pushes.slice(0, this.#oneOf([0, this.#random() % (this.#pushes.length + 1)]));
    this.#relay = await openRelay();
    const restorer = this.#relay.connect(() => {});
    for (const push of [...this.#pushes]) await restorer.request(push);
    for (const device of this.#devices) device.connect(this.#relay, this.#faultyWire());
  }

  async #check() {
    for (const device of this.#devices) device.connect(this.#relay);
    await quiet(this.#devices);
    const [gamemaster] = this.#devices;
    const { seats } = gamemaster.sharing.rosterOf(this.#table);
    let struck = 0;
    for (const device of this.#devices) {
      expect(device.link.progressOf(this.#table)).toEqual({ state: 'sent' });
      const { me, isGamemaster } = device.sharing.roleAt(this.#table);
      const owed = [
        this.#table,
        ...[...seats.keys()].filter((each) => isGamemaster || seats.get(each).body.player === me),
      ];
      const held = new Set((await device.store.readAll()).map(({ id }) => id));
      expect([...this.#acknowledged].filter(([id, thread]) => owed.includes(thread) && !held.has(id))).toEqual([]);

      // An older app is compared once it has been updated; any other as it is running.
      const isOlder = device.library.loader.games === olderGames;
      const { library } = isOlder ? await Device.open({ disk: device.disk }) : device;
      expect(library.seatedAt(this.#table)).toHaveLength(owed.length - 1);
      for (const thread of owed) expect(library.thread(thread).state).toEqual(gamemaster.library.thread(thread).state);
      device.disconnect();
    }
    for (const thread of gamemaster.library.threads)
      struck += thread.entries.filter((entry) => thread.struck(entry) === 'rival').length;
    expect(seats.size).toBe(gamemaster.library.tableOf(this.#table).state.members.size);
    return { phones: this.#devices.length, rivals: struck };
  }
}
