import type { Header, Summary } from '#log/summary.ts';
import { SyncError } from './errors.ts';
import type { Signal } from './protocol.ts';
import { type Ask, reconcile } from './reconcile.ts';
import type { Channel, Replicator } from './replicator.ts';
import { relaysOf } from './roster/channels.ts';
import { hindranceAt } from './roster/hindrance.ts';

/** Where a table's play has got to. It is on this phone's disk in every case. */
export type Progress = { readonly state: 'sent' | 'sending' } | { readonly state: 'waiting'; readonly why: string };

interface Track {
  readonly strays: Map<string, Header>;
  /** What the relay last said it agreed with. */
  agreed?: Summary;
  /** What was held when the last attempt ended, whatever came of it. */
  tried?: Summary;
  /** The relay's code that it was tried with. */
  code?: string;
  isWoken?: boolean;
  isBusy?: boolean;
  trouble?: string;
}

export interface LinkListener {
  onProgress(): void;
  onHeard(table: string, member: string): void;
}

/** A relay's rate limit allows for this many threads syncing at once. */
const MOST_AT_ONCE = 6;

/** Keeps the channels of all tables that use one relay in step with it, for the life of one connection. */
export class Link {
  readonly #replicator: Replicator;
  readonly #relay: string;
  readonly #ask: Ask;
  readonly #listener: LinkListener;
  readonly #tracks = new Map<string, Track>();
  readonly #running = new Set<Promise<void>>();
  #isClosed = false;

  constructor(replicator: Replicator, relay: string, ask: Ask, listener: LinkListener) {
    this.#replicator = replicator;
    this.#relay = relay;
    this.#ask = ask;
    this.#listener = listener;
  }

  /** Starts on every channel that has changed, here or there, since it was last tried. */
  pump(): void {
    // Letters from the gamemaster come first: they may retire a secret that a removed player still holds.
    const unread = this.#channels().filter((channel) => this.#isToGamemaster(channel) && !this.#isRead(channel));
    for (const channel of this.#channels()) {
      if (channel.plan.kind === 'thread' && unread.some(({ plan }) => plan.table === channel.plan.table)) continue;
      const track = this.#trackOf(channel);
      if (this.#isClosed || this.#running.size >= MOST_AT_ONCE) break;
      const isSame =
        track.tried === channel.replica.summary && (!track.trouble || track.code === this.#codeFor(channel));
      if (track.isBusy || (!track.isWoken && isSame)) continue;
      const attempt = this.#attempt(channel, track).then(() => {
        this.#running.delete(attempt);
        this.pump();
      });
      this.#running.add(attempt);
    }
    this.#listener.onProgress();
  }

  /** Resolves once nothing is left to try. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  receive(signal: Signal): void {
    const channel = this.#replicator.channels.get('wake' in signal ? signal.wake : signal.nudged);
    if (channel?.plan.kind === 'letters') this.#listener.onHeard(channel.plan.table, channel.plan.peer);
    if (!channel || !('wake' in signal)) return;
    this.#trackOf(channel).isWoken = true;
    if (this.#isToGamemaster(channel)) void this.#nudge(channel);
    this.pump();
  }

  /** Tries again whatever is not sent, and shows each gamemaster a sign of life, which also proves the connection. */
  async beat(): Promise<void> {
    for (const channel of this.#channels()) if (this.#trackOf(channel).trouble) this.#trackOf(channel).isWoken = true;
    this.pump();
    const toGamemasters = this.#channels().filter((channel) => this.#isToGamemaster(channel));
    await Promise.all(toGamemasters.map((channel) => this.#nudge(channel)));
  }

  progressOf(table: string): Progress {
    const unsent = this.#channels().filter(
      (channel) => channel.plan.table === table && this.#trackOf(channel).agreed !== channel.replica.summary,
    );
    const why = unsent.map((channel) => this.#trackOf(channel).trouble).find(Boolean);
    if (why) return { state: 'waiting', why };
    if (unsent.length > 0) return { state: 'sending' };
    const hindrance = hindranceAt(this.#replicator.keyring, table, this.#replicator.now());
    return hindrance ? { state: 'waiting', why: hindrance } : { state: 'sent' };
  }

  close(): void {
    this.#isClosed = true;
  }

  // A sign of life that is lost is only followed by the next.
  async #nudge({ seal }: Channel): Promise<void> {
    await this.#ask({ type: 'nudge', token: seal.token }).catch(() => undefined);
  }

  /** This relay's place among a table's. Threads go only to the first. */
  #placeFor(table: string): { isFirst: boolean; code: string } | undefined {
    const relays = relaysOf(this.#replicator.keyring, table, this.#replicator.now());
    const relay = relays.find(({ url }) => url === this.#relay);
    return relay && { isFirst: relay === relays[0], code: relay.code };
  }

  #codeFor({ plan }: Channel): string | undefined {
    return this.#placeFor(plan.table)?.code || undefined;
  }

  #channels(): Channel[] {
    const places = new Map(this.#replicator.keyring.sharedTables.map((table) => [table, this.#placeFor(table)]));
    return [...this.#replicator.channels.values()].filter(({ plan }) =>
      plan.kind === 'thread' ? places.get(plan.table)?.isFirst : places.get(plan.table),
    );
  }

  #isToGamemaster({ plan }: Channel): boolean {
    return plan.kind === 'letters' && plan.peer === this.#replicator.keyring.roleAt(plan.table)?.gamemaster;
  }

  #isRead(channel: Channel): boolean {
    const { agreed, isBusy, isWoken } = this.#trackOf(channel);
    return agreed !== undefined && !isBusy && !isWoken;
  }

  #trackOf({ seal }: Channel): Track {
    if (!this.#tracks.has(seal.address)) this.#tracks.set(seal.address, { strays: new Map() });
    return this.#tracks.get(seal.address) as Track;
  }

  async #attempt(channel: Channel, track: Track): Promise<void> {
    const code = this.#codeFor(channel);
    const held = channel.replica.summary;
    [track.isBusy, track.isWoken, track.code] = [true, false, code];
    try {
      const { agreed, tooLarge } = await reconcile({
        replicator: this.#replicator,
        channel,
        ask: this.#ask,
        code,
        strays: track.strays,
      });
      track.agreed = agreed;
      // Quick play can outrun every round. That is no fault, and what it added is sent next.
      const isOutrun = !agreed && !tooLarge && held !== channel.replica.summary;
      track.isWoken ||= isOutrun;
      if (agreed || isOutrun) track.trouble = undefined;
      else
        track.trouble = tooLarge
          ? 'One record is too large for the relay. Send a file instead.'
          : 'The relay and this phone do not agree yet.';
    } catch (error) {
      track.agreed = undefined;
      track.trouble = error instanceof SyncError ? error.message : `Sync failed. ${(error as Error).message}`;
    }
    [track.isBusy, track.tried] = [false, track.agreed ?? channel.replica.summary];
  }
}
