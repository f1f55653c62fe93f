import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { games } from '#machines/registry.ts';
import { followThrough } from '#play/follow-through.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { Sharing } from '#play/sharing.ts';
import { openBlobStore } from '#server/relay/blob-store.ts';
import { Relay } from '#server/relay/relay.ts';
import { SyncError } from '#sync/errors.ts';
import type { Invitation } from '#sync/invitation.ts';
import { readInvitation, writeInvitation } from '#sync/invitation.ts';
import { Link } from '#sync/link.ts';
import { isInStep, packGreeting, packReply, unpack } from '#sync/parcel.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { CODES, dexieStore } from './phone.ts';

export const RELAY = { url: 'https://relay.example/', code: '' };

export async function openRelay(settings = {}): Promise<Relay> {
  return new Relay(await openBlobStore({ memory: true }), { burst: Infinity, ...settings });
}

/** Stands between a phone and a relay. `send` makes the real request. */
export type Wire = (send: () => Promise<object>, request) => Promise<object>;

/** A whole phone without its screen: the real store, folds, runner and sync. */
export class Device {
  readonly disk: IDBFactory;
  readonly received: string[] = [];
  store;
  library: Library;
  runner: Runner;
  sharing: Sharing;
  link?: Link;
  /** Resolves once the phone has done what others' commits left for it. */
  followedThrough: () => Promise<void>;
  #hangUp = () => {};

  private constructor(disk: IDBFactory) {
    this.disk = disk;
  }

  static async open({
    disk = new IDBFactory(),
    now = Date.now,
    known = games,
    random = undefined,
    clock = Date.now,
    store = dexieStore(now, disk),
    codes = CODES,
  } = {}): Promise<Device> {
    const device = new Device(disk);
    device.store = store;
    device.library = await Library.open(device.store, known, { codes });
    device.runner = new Runner(device.library, random);
    device.followedThrough = followThrough(device.library, device.runner, (error) => {
      throw error;
    });
    device.sharing = new Sharing(device.library, clock);
    device.replicator.subscribe(() => device.link?.pump());
    await device.sharing.catchUp();
    return device;
  }

  get replicator() {
    return this.sharing.replicator;
  }

  /** A copy of the browser's profile, writers and their counters included. */
  async copyDisk(): Promise<IDBFactory> {
    const copy = new IDBFactory();
    await dexieStore(Date.now, copy).readKeys();
    const [from, to] = await Promise.all(
      [this.disk, copy].map((indexedDB) => new Dexie('skein', { indexedDB, IDBKeyRange }).open()),
    );
    const rows = await from.transaction('r', from.tables, () =>
      Promise.all(from.tables.map((table) => table.toArray())),
    );
    for (const [index, { name }] of from.tables.entries()) await to.table(name).bulkPut(rows[index]);
    return copy;
  }

  connect(relay: Relay, wire: Wire = (send) => send(), url = RELAY.url): void {
    this.disconnect();
    let isOpen = true;
    const connection = relay.connect((signal) => link.receive(signal));
    async function ask(request) {
      if (!isOpen) throw new SyncError('Disconnected.');
      const reply = await wire(() => connection.request(structuredClone(request)), request);
      if ('refused' in reply) throw new SyncError(reply.refused);
      return reply;
    }
    const link = new Link(this.replicator, url, ask, {
      onProgress() {},
      onHeard: (_table, member) => this.received.push(member),
    });
    this.#hangUp = () => {
      isOpen = false;
      connection.close();
      link.close();
    };
    this.link = link;
    link.pump();
  }

  disconnect(): void {
    this.#hangUp();
  }

  stage(character: string): Stage {
    return new Stage(this, character);
  }

  /** Makes a character, and shares its table as gamemaster. */
  async host(given = {}, name = 'Villain', make = setUp) {
    const { owner, world } = await make(this, given, name);
    await this.sharing.host(world.sheet.table, 'Gamemaster', RELAY);
    return { table: world.sheet.table, character: owner };
  }

  get me(): string {
    const { keyring } = this.replicator;
    return keyring.roleAt(keyring.sharedTables[0]).me;
  }

  async invite(table: string): Promise<Invitation> {
    const hash = await this.sharing.invite(table);
    return readInvitation(await writeInvitation(this.replicator.keyring, table, hash));
  }

  async pairWith(other: Device, table: string): Promise<void> {
    await this.sharing.accept(readInvitation(await writeInvitation(other.replicator.keyring, table)), '');
  }

  /** Is invited and let in, face to face. */
  async join(gamemaster: Device, table: string, name = 'Player'): Promise<void> {
    await this.sharing.accept(await gamemaster.invite(table), name);
    await swap(this, gamemaster, table);
  }

  /** Brings a new character to a table that has arrived. */
  async sitDown(table: string, given = {}, name = 'Adventurer', make = setUp): Promise<string> {
    const { owner } = await make(this, given, name);
    await this.sharing.bring(owner, table);
    return owner;
  }
}

/** Waits until no phone has anything left to do. */
export async function quiet(devices: readonly Device[]): Promise<void> {
  const fingerprint = () =>
    devices.flatMap(({ replicator }) =>
      [...replicator.channels].flatMap(([address, { replica }]) => [address, replica.summary]),
    );
  for (let before = ''; before !== String(fingerprint()); ) {
    before = String(fingerprint());
    for (const _pass of [1, 2]) {
      for (const device of devices) {
        await device.followedThrough();
        await device.sharing.catchUp();
        await device.link?.idle();
      }
    }
  }
}

/** Two phones show each other codes until one finds them in step. Returns the parcels shown. */
export async function swap(first: Device, second: Device, table: string): Promise<Uint8Array[]> {
  const shown = [await packGreeting(first.replicator, table)];
  for (let turn = 0; turn < 12; turn++) {
    const reader = turn % 2 === 0 ? second : first;
    const received = await unpack(reader.replicator, shown.at(-1));
    if (reader.sharing.roleAt(table).isGamemaster) await reader.sharing.admit(table, received.from);
    await reader.sharing.catchUp();
    if (isInStep(reader.replicator, received)) return shown;
    shown.push(await packReply(reader.replicator, received));
  }
  throw new Error('The swap did not end.');
}

/** A gamemaster and two players, in step through a relay. `make` sets up a character of the game to be played. */
export async function gather(annas = {}, bos = {}, make = setUp) {
  const relay = await openRelay();
  const devices = [await Device.open(), await Device.open(), await Device.open()];
  const [gamemaster, anna, bo] = devices;
  const { table, character: villain } = await gamemaster.host({}, 'Villain', make);
  await anna.join(gamemaster, table, 'Anna');
  await bo.join(gamemaster, table, 'Bo');
  for (const device of devices) device.connect(relay);
  await quiet(devices);
  const vasara = await anna.sitDown(table, annas, 'Vasara', make);
  const orlev = await bo.sitDown(table, bos, 'Orlev', make);
  await quiet(devices);
  const memberOf = (device) => device.sharing.roleAt(table).me;
  return {
    relay,
    devices,
    gamemaster,
    anna,
    bo,
    table,
    villain,
    vasara,
    orlev,
    memberOf,
    catchUp: () => quiet(devices),
  };
}
