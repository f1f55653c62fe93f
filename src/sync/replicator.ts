import pLimit from 'p-limit';
import type { Stored } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { type OnProgress, paced } from '#log/pace.ts';
import type { Store, StoreUpdate } from '#log/store.ts';
import type { Summary } from '#log/summary.ts';
import type { Item } from './replica.ts';
import { itemOf, lackingIn, Replica } from './replica.ts';
import { type Plan, plansFor } from './roster/channels.ts';
import type { Facts } from './roster/duties.ts';
import { dutiesOf } from './roster/duties.ts';
import { Keyring, keyOf, remembered } from './roster/keyring.ts';
import { heardAtDoor, owedTo, saidAtDoor, takenFrom } from './roster/letters.ts';
import { hashOf, secretBetween } from './roster/member.ts';
import { numberOf } from './roster/statement.ts';
import { Seal } from './seal.ts';
import { ThreadReplica } from './thread-replica.ts';

/** What sync needs of the app: the log, and the facts that only the folds know. */
export interface Ledger extends Pick<Facts, 'namesAt'> {
  now(): number;
  readonly store: Store;
  readonly onProgress?: OnProgress;
  merge(commits: readonly Stored[], keys?: readonly Key[]): Promise<unknown>;
  subscribe(listener: (change: StoreUpdate) => void): () => void;
  summaryOf(thread: string): Summary;
  sittings(): Facts['sittings'];
  /** The threads that sync beside a table's own, for all who read that. */
  fightsAt(table: string): readonly string[];
  /** The characters that keep their seats, but no longer sync. */
  dormant(): readonly string[];
}

/** A set of texts under one secret, as every transport sees it. */
export interface Channel {
  readonly plan: Plan;
  readonly seal: Seal;
  readonly replica: Replica | ThreadReplica;
}

/** A letter is named by its content, so nothing need be stored to send it again. Statements go in their own order. */
export async function letterItem({ token }: Seal, text: string): Promise<Item> {
  const n = numberOf(text);
  return { v: 1, id: await hashOf(token + text), writer: (n ? '1' : '0').repeat(32), counter: n ?? 1, text };
}

/** Keeps this phone's channels in line with its keys and its log, and takes in whatever a transport brings. */
export class Replicator {
  readonly #ledger: Ledger;
  readonly #seals = new Map<string, Promise<Seal | undefined>>();
  readonly #replicas = new Map<string, ThreadReplica>();
  readonly #listeners = new Set<() => void>();
  #keyring = new Keyring([]);
  #channels = new Map<string, Channel>();
  #keysAreStale = true;
  #logIsStale = true;
  #facts = '';
  readonly #inTurn = pLimit(1);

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
    return this.#inTurn(() => this.#catchUp());
  }

  /** Adds the keys that follow from those held now. No duty comes in between. */
  async keep(make: (keyring: Keyring, facts: Facts) => readonly Key[] | Promise<readonly Key[]>): Promise<void> {
    await this.#inTurn(async () => {
      await this.#catchUp();
      const keys = await make(this.#keyring, await this.#readFacts());
      if (keys.length > 0) await this.#ledger.merge([], keys);
    });
    await this.catchUp();
  }

  /** The time by the clock that invitations expire on. */
  now(): number {
    return this.#ledger.now();
  }

  /** Stores the texts that belong on a channel, and returns how many were new. Anything else is left out. */
  async take({ plan, seal, replica }: Channel, texts: readonly string[]): Promise<number> {
    if (plan.kind === 'thread') {
      const read = await paced(texts, (text) => itemOf(plan.thread, text) ?? [], this.#ledger.onProgress);
      await this.catchUp();
      // It may have been forgotten while these were on their way.
      if (this.#keyring.has(keyOf(plan.table, 'forgotten', plan.thread)) && !this.#keyring.homeOf(plan.thread))
        return 0;
      const items = await lackingIn(replica.reader(), [
        ...new Map(read.flat().map((item) => [item.id, item])).values(),
      ]);
      if (items.length > 0)
        await this.#ledger.merge(items.map(({ id, order, text }) => ({ thread: plan.thread, order, id, text })));
      return items.length;
    }
    const letters = replica as Replica;
    // A secret can arrive before the statement that vouches for it, so all the letters are read again.
    const all = [...new Set([...letters.all.map(({ text }) => text), ...texts])];
    await this.keep((keyring) => {
      if (!keyring.roleAt(plan.table)) return [];
      return plan.kind === 'door'
        ? heardAtDoor(keyring, plan.table, plan.invitation, all)
        : takenFrom(keyring, plan.table, plan.peer, all);
    });
    return letters.add(await Promise.all(texts.map((text) => letterItem(seal, text)))).length;
  }

  #follow({ keys, forgotten = [] }: StoreUpdate): void {
    this.#logIsStale = true;
    if (keys || forgotten.length > 0) this.#keysAreStale = true;
    // A failure here is the store's. The next transport to settle meets it too, and reports it.
    this.catchUp().catch(() => undefined);
  }

  async #catchUp(): Promise<void> {
    if (!this.#logIsStale && this.#facts) return;
    this.#logIsStale = false;
    const seated = this.#ledger.sittings().map(({ character, table }) => [character, table]);
    const fights = this.#keyring.sharedTables.map(this.#ledger.fightsAt);
    const facts = JSON.stringify([seated, fights, this.#ledger.dormant()]);
    if (this.#keysAreStale || facts !== this.#facts) {
      [this.#keysAreStale, this.#facts] = [false, ''];
      await this.#reopen();
      this.#facts = facts;
    }
    for (const listener of this.#listeners) listener();
  }

  async #readFacts(): Promise<Facts> {
    const held = new Set((await this.#ledger.store.threads()).keys());
    return { held, sittings: this.#ledger.sittings(), namesAt: this.#ledger.namesAt };
  }

  async #reopen(): Promise<void> {
    const [keyring, facts] = [new Keyring(await this.#ledger.store.readKeys()), await this.#readFacts()];
    const due = await dutiesOf(keyring, facts);
    if (due.length > 0) {
      await this.#ledger.merge([], due);
      return this.#reopen();
    }
    // An invitation may have named a character that has been restored since.
    const tables = keyring.sharedTables.filter((table) => !facts.sittings.some(({ character }) => character === table));
    const dormant = new Set(this.#ledger.dormant());
    const plans = tables
      .flatMap((table) => plansFor(keyring, table, this.now(), this.#ledger.fightsAt(table)))
      .filter((plan) => plan.kind !== 'thread' || !dormant.has(plan.thread));
    const opened = await Promise.all(plans.map((plan) => this.#open(keyring, plan)));
    const channels = opened.flatMap((channel) => (channel ? [[channel.seal.address, channel] as const] : []));
    [this.#keyring, this.#channels] = [keyring, new Map(channels)];
  }

  async #open(keyring: Keyring, plan: Plan): Promise<Channel | undefined> {
    if (plan.kind === 'thread') {
      const seal = await remembered(this.#seals, plan.secret, () => Seal.from(plan.secret));
      const { store, summaryOf } = this.#ledger;
      const replicaOf = (): ThreadReplica => new ThreadReplica(store, plan.thread, () => summaryOf(plan.thread));
      return seal && { plan, seal, replica: remembered(this.#replicas, plan.thread, replicaOf) };
    }
    const role = keyring.roleAt(plan.table);
    if (!role) return undefined;
    // Whoever knocks can give a key that is no key at all.
    const sealFor = () =>
      plan.kind === 'door'
        ? Seal.from(plan.secret)
        : secretBetween(role.identity, plan.peer).then(
            (secret) => Seal.from(`roster ${secret}`),
            () => undefined,
          );
    const seal = await remembered(this.#seals, plan.kind === 'door' ? plan.secret : `${role.me} ${plan.peer}`, sealFor);
    if (!seal) return undefined;
    // What a member was owed is not sealed again once they have been removed.
    const isRemoved = (each: Keyring): boolean =>
      plan.kind === 'letters' && each.rosterOf(plan.table).removals.has(plan.peer);
    const kept =
      isRemoved(keyring) === isRemoved(this.#keyring) ? this.#channels.get(seal.address)?.replica : undefined;
    const texts =
      plan.kind === 'door'
        ? saidAtDoor(keyring, plan.table, role, plan.invitation)
        : owedTo(keyring, plan.table, role, plan.peer);
    const replica = kept instanceof Replica ? kept : new Replica();
    const held = new Set(replica.all.map(({ text }) => text));
    replica.add(await Promise.all(texts.filter((text) => !held.has(text)).map((text) => letterItem(seal, text))));
    return { plan, seal, replica };
  }
}
