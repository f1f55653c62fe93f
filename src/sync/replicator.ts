import type { Stored } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { type OnProgress, PAGE, paced } from '#log/pace.ts';
import { pagesOf, type Store, type StoreUpdate } from '#log/store.ts';
import { type Plan, plansFor } from './channels.ts';
import { dutiesOf, type Sitting } from './duties.ts';
import { Keyring } from './keyring.ts';
import { letterItem, owedTo, takenFrom, writeLetter } from './letters.ts';
import { secretBetween } from './member.ts';
import { itemOf, Replica } from './replica.ts';
import { Seal } from './seal.ts';

/** What sync needs of the app: the log, and two facts that only the folds know. */
export interface Ledger {
  readonly store: Store;
  readonly onProgress?: OnProgress;
  merge(commits: readonly Stored[], keys?: readonly Key[]): Promise<unknown>;
  subscribe(listener: (change: StoreUpdate) => void): () => void;
  membersOf(table: string): readonly string[];
  /** The characters whose tables are on this phone too. */
  sittings(): readonly Sitting[];
}

/** A set of texts under one secret, as every transport sees it. */
export interface Channel {
  readonly plan: Plan;
  readonly seal: Seal;
  readonly replica: Replica;
}

function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** Keeps this phone's channels in line with its keys and its log, and takes in whatever a transport brings. */
export class Replicator {
  readonly #ledger: Ledger;
  readonly #seals = new Map<string, Promise<Seal | undefined>>();
  readonly #replicas = new Map<string, Replica>();
  readonly #listeners = new Set<() => void>();
  #keyring = new Keyring([]);
  #channels = new Map<string, Channel>();
  #keysAreStale = true;
  #facts = '';
  #queue: Promise<unknown> = Promise.resolve();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
    ledger.subscribe((change) => this.#follow(change));
  }

  get keyring(): Keyring {
    return this.#keyring;
  }

  /** By address. Await `catchUp` first, or they may be under a secret that is about to be replaced. */
  get channels(): ReadonlyMap<string, Channel> {
    return this.#channels;
  }

  /** Hears whenever the channels or what they hold may have changed. */
  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  /** Catches up with the log: issues any secret that is due, and opens or drops channels. */
  catchUp(): Promise<void> {
    const settled = this.#queue.then(() => this.#catchUp());
    this.#queue = settled.catch(() => undefined);
    return settled;
  }

  async keep(keys: readonly Key[]): Promise<void> {
    await this.#ledger.merge([], keys);
    await this.catchUp();
  }

  /** Stores the texts that belong on a channel, and returns how many were new. Anything else is left out. */
  async take({ plan, seal, replica }: Channel, texts: readonly string[]): Promise<number> {
    if (plan.kind === 'thread') {
      const read = await paced(texts, (text) => itemOf(plan.thread, text) ?? [], this.#ledger.onProgress);
      const items = read.flat().filter(({ id }) => !replica.has(id));
      if (items.length > 0)
        await this.#ledger.merge(items.map(({ id, order, text }) => ({ thread: plan.thread, order, id, text })));
      replica.add(items);
      return items.length;
    }
    await this.catchUp();
    const role = this.#keyring.roleAt(plan.table);
    const keys = role ? texts.flatMap((text) => takenFrom(this.#keyring, plan.table, role, plan.peer, text)) : [];
    if (keys.length > 0) await this.keep(keys);
    return replica.add(await Promise.all(texts.map((text) => letterItem(seal.token, text)))).length;
  }

  #follow({ commits = [], keys, forgotten = [] }: StoreUpdate): void {
    // A long arrival is read back from the store a page at a time, rather than here all at once.
    const dropped = [...forgotten, ...(commits.length > PAGE ? new Set(commits.map(({ thread }) => thread)) : [])];
    for (const thread of dropped) this.#replicas.delete(thread);
    for (const { thread, text } of commits) this.#replicas.get(thread)?.add([itemOf(thread, text) ?? []].flat());
    if (keys || dropped.length > 0) this.#keysAreStale = true;
    // A failure here is the store's. The next transport to settle meets it too, and reports it.
    this.catchUp().catch(() => undefined);
  }

  async #catchUp(): Promise<void> {
    const sittings = this.#ledger.sittings();
    const members = this.#keyring.sharedTables.map((table) => this.#ledger.membersOf(table));
    const facts = JSON.stringify([members, sittings.map(({ character, table }) => [character, table])]);
    if (this.#keysAreStale || facts !== this.#facts) {
      [this.#keysAreStale, this.#facts] = [false, ''];
      await this.#reopen(sittings);
      this.#facts = facts;
    }
    for (const listener of this.#listeners) listener();
  }

  async #reopen(sittings: readonly Sitting[]): Promise<void> {
    const keyring = new Keyring(await this.#ledger.store.readKeys());
    const due = dutiesOf(keyring, sittings);
    if (due.length > 0) {
      await this.#ledger.merge([], due);
      return this.#reopen(sittings);
    }
    const plans = keyring.sharedTables.flatMap((table) => plansFor(keyring, table, this.#ledger.membersOf(table)));
    const channels = new Map<string, Channel>();
    for (const plan of plans) {
      const channel = await this.#open(keyring, plan);
      if (channel) channels.set(channel.seal.address, channel);
    }
    [this.#keyring, this.#channels] = [keyring, channels];
  }

  async #open(keyring: Keyring, plan: Plan): Promise<Channel | undefined> {
    if (plan.kind === 'thread') {
      const seal = await remembered(this.#seals, plan.secret, () => Seal.from(plan.secret));
      return seal && { plan, seal, replica: await this.#replicaOf(plan.thread) };
    }
    const role = keyring.roleAt(plan.table);
    if (!role) return undefined;
    // Anyone at the table can announce a member, so a peer's key may be no key at all.
    const sealFor = () => secretBetween(role.identity, plan.peer).then(Seal.from, () => undefined);
    const seal = await remembered(this.#seals, `${role.me} ${plan.peer}`, sealFor);
    if (!seal) return undefined;
    const replica = this.#channels.get(seal.address)?.replica ?? new Replica();
    const letters = owedTo(keyring, plan.table, role, plan.peer).map((keys) =>
      letterItem(seal.token, writeLetter(role.me, keys)),
    );
    replica.add(await Promise.all(letters));
    return { plan, seal, replica };
  }

  async #replicaOf(thread: string): Promise<Replica> {
    const known = this.#replicas.get(thread);
    if (known) return known;
    // It is listed before it is read, so that it hears of commits that land meanwhile.
    const replica = remembered(this.#replicas, thread, () => new Replica());
    try {
      for await (const page of pagesOf(this.#ledger.store, thread))
        replica.add(page.flatMap(({ text }) => itemOf(thread, text) ?? []));
    } catch (error) {
      this.#replicas.delete(thread);
      throw error;
    }
    return replica;
  }
}
