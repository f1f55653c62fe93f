import { createHash, timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';
import type { Summary } from '#log/summary.ts';
import {
  addressOf,
  blobSchema,
  type Refused,
  type Replies,
  type Request,
  requestSchema,
  type Signal,
} from '#sync/protocol.ts';
import { Allowances } from './allowances.ts';
import type { BlobStore } from './blob-store.ts';
import { Health, isDiskError } from './health.ts';
import { DAY, LIMITS, type Limits } from './limits.ts';
import { type Log, type Report, throttled, toStandardError } from './log.ts';
import { BUSY, DISK_FULL, NO_STORAGE, PAST_CAP, RETRY_AFTER } from './refusals.ts';

export interface Settings extends Partial<Limits> {
  /** If set, a push must carry it to open a new thread. */
  readonly code?: string;
  /** A clock in milliseconds. */
  readonly now?: () => number;
  /** Takes the lines of the operator's log. */
  readonly report?: Report;
}

export type Answer = Replies[keyof Replies] | Refused;

export interface Connection {
  /** Set if there was no room for the connection. Every request then gets this answer. */
  readonly turnedAway?: Refused;
  /** Never rejects. */
  request(raw: unknown): Promise<Answer>;
  close(): void;
}

interface Phone {
  readonly client: string;
  readonly signal: (signal: Signal) => void;
  readonly addresses: Set<string>;
  open: boolean;
  /** Whether it has pulled an established thread, which takes the token. */
  isEstablished: boolean;
}

/** Moving or naming this many commits counts as one more request. */
const COMMITS_PER_REQUEST = 100;

const hashOf = (text: string) => createHash('sha256').update(text).digest();

/** Answers phones' requests and wakes their neighbours. It knows no socket. */
export class Relay {
  readonly limits: Limits;
  readonly log: Log;
  readonly health: Health;
  readonly #blobStore: BlobStore;
  readonly #code?: Buffer;
  readonly #allowances: Allowances;
  readonly #listeners = new Map<string, Set<Phone>>();
  readonly #clients = new Map<string, Set<Phone>>();
  #connections = 0;

  constructor(
    blobStore: BlobStore,
    { code, now = () => performance.now(), report = toStandardError, ...limits }: Settings = {},
  ) {
    this.limits = { ...LIMITS, ...limits };
    this.#blobStore = blobStore;
    this.#code = code ? hashOf(code) : undefined;
    this.log = throttled(report, now);
    this.health = new Health(blobStore, this.limits, now);
    this.#allowances = new Allowances(this.limits, now);
    blobStore.hearPeers({
      signalled: (signal) => this.#signal(signal),
      missed: () => {
        for (const wake of this.#listeners.keys()) this.#signal({ wake });
      },
    });
  }

  /** Connections with the same `client` share its caps. */
  connect(signal: (signal: Signal) => void, client = ''): Connection {
    const turnedAway = this.#crowding(client);
    if (turnedAway) return { turnedAway, request: async () => turnedAway, close() {} };

    const phone: Phone = { client, signal, addresses: new Set(), open: true, isEstablished: false };
    this.#connections++;
    enter(this.#clients, client, phone);
    return { request: (raw) => this.#guarded(phone, raw), close: () => this.#close(phone) };
  }

  /** Removes the threads that have been idle too long. Never rejects. */
  async expire(): Promise<void> {
    const { idleDays } = this.limits;
    try {
      const removed = await this.#blobStore.prune({ usedBefore: Math.max(0, Date.now() - idleDays * DAY) });
      // A phone that has listened all that time puts its thread back.
      for (const { address } of removed) this.#signal({ wake: address });
      if (removed.length > 0) this.log('expiry', `Threads removed after ${idleDays} idle days: ${removed.length}.`);
    } catch (error) {
      this.#failed(error);
    }
  }

  #crowding(client: string): Refused | undefined {
    if (this.#connections >= this.limits.connections) return BUSY;
    if ((this.#clients.get(client)?.size ?? 0) < this.limits.connectionsPerClient) return undefined;
    return { refused: 'Too many phones on this network are using the relay.', retryAfter: RETRY_AFTER };
  }

  #close(phone: Phone): void {
    if (!phone.open) return;
    phone.open = false;
    this.#connections--;
    leave(this.#clients, phone.client, phone);
    for (const address of phone.addresses) leave(this.#listeners, address, phone);
  }

  async #guarded(phone: Phone, raw: unknown): Promise<Answer> {
    const retryAfter = this.#allowances.wait(phone.client);
    if (retryAfter > 0) return { refused: 'The relay has had too many requests from this network.', retryAfter };
    this.#allowances.spend(phone.client, 1);

    const request = v.safeParse(requestSchema, raw, { abortEarly: true });
    if (!request.success)
      return { refused: 'The relay did not understand the request. One of you may need an update.' };
    try {
      const answer = await this.#answer(phone, request.output);
      this.#allowances.spend(phone.client, commitsIn(answer) / COMMITS_PER_REQUEST);
      return answer;
    } catch (error) {
      return this.#failed(error);
    }
  }

  #failed(error: unknown): Refused {
    // Only the message: a driver's other fields can quote a row.
    const { message } = error as Error;
    if (!isDiskError(error)) {
      this.log('database', `The database failed: ${message}`);
      return NO_STORAGE;
    }
    this.health.diskFailed();
    this.log('disk', `The disk is full, or cannot be written to: ${message}`);
    return DISK_FULL;
  }

  async #answer(phone: Phone, request: Request): Promise<Answer> {
    const address = await addressOf(request.token);
    switch (request.type) {
      case 'pull':
        // Listening comes before reading, so a commit is either in the reply or followed by a wake.
        return this.#listen(phone, address) ?? this.#pull(phone, address, request.summary);
      case 'fetch':
        return { blobs: await this.#blobStore.fetch(address, request.ids) };
      case 'push':
        return this.#push(phone, address, request);
      case 'nudge':
        this.#signal({ nudged: address }, phone);
        await this.#blobStore.tellPeers({ nudged: address });
        return {};
    }
  }

  #listen(phone: Phone, address: string): Refused | undefined {
    if (!phone.open || phone.addresses.has(address)) return undefined;
    if (phone.addresses.size >= this.limits.listensPerConnection)
      return { refused: 'This phone follows more tables and characters than the relay allows.' };
    phone.addresses.add(address);
    enter(this.#listeners, address, phone);
    return undefined;
  }

  async #pull(phone: Phone, address: string, summary: Summary): Promise<Answer> {
    if (await this.#blobStore.visit(address)) phone.isEstablished = true;
    return this.#blobStore.pull(address, summary);
  }

  async #push(phone: Phone, address: string, request: Extract<Request, { type: 'push' }>): Promise<Answer> {
    const blobs = request.blobs.flatMap((raw) => {
      const blob = v.safeParse(blobSchema, raw, { abortEarly: true });
      return blob.success ? [blob.output] : [];
    });
    // Hashes are of one length, so the comparison gives away nothing of the code, not even its length.
    const mayOpen = !this.#code || timingSafeEqual(this.#code, hashOf(request.code ?? ''));
    const { client, isEstablished } = phone;
    const result = await this.#blobStore.push({ address, blobs, mayOpen, client, isEstablished, limits: this.limits });
    if ('cap' in result) {
      const { cap } = result;
      if (cap !== 'code')
        this.log(cap, `The cap "${cap}" refused a push to ${address}, of ${result.client ?? client}.`);
      return PAST_CAP[cap];
    }
    if (result.grew) this.#signal({ wake: address }, phone);
    return { stored: result.stored, rejected: request.blobs.length - result.stored };
  }

  #signal(signal: Signal, cause?: Phone): void {
    const address = 'wake' in signal ? signal.wake : signal.nudged;
    for (const phone of this.#listeners.get(address) ?? []) if (phone !== cause) phone.signal(signal);
  }
}

function commitsIn(answer: Answer): number {
  const { stored = 0, blobs = [], rest = [] } = answer as Partial<Replies['pull'] & Replies['push']>;
  return stored + blobs.length + rest.length;
}

function enter(groups: Map<string, Set<Phone>>, key: string, phone: Phone): void {
  groups.set(key, (groups.get(key) ?? new Set<Phone>()).add(phone));
}

function leave(groups: Map<string, Set<Phone>>, key: string, phone: Phone): void {
  const group = groups.get(key);
  if (group?.delete(phone) && group.size === 0) groups.delete(key);
}
