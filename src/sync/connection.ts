import * as v from 'valibot';
import { SyncError } from './errors.ts';
import { idSchema, summarySchema } from './exchange.ts';
import { Link, type LinkListener, type Progress } from './link.ts';
import { blobSchema, RELAY_PATH, type Request } from './protocol.ts';
import type { Ask } from './reconcile.ts';
import type { Replicator } from './replicator.ts';

const BEAT_MS = 30_000;
const ANSWER_MS = 30_000;
const BACK_OFF_MS = { first: 500, most: 30_000 };
const UNREACHABLE = 'The relay cannot be reached.';

const messageSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ wake: idSchema }),
    v.object({ nudged: idSchema }),
    v.object({ n: v.number(), refused: v.string(), retryAfter: v.optional(v.number()) }),
    v.object({
      n: v.number(),
      summary: v.optional(summarySchema),
      blobs: v.optional(v.array(blobSchema), []),
      rest: v.optional(v.array(idSchema), []),
    }),
  ]),
);

type Reply = Extract<v.InferOutput<typeof messageSchema>, { n: number }>;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The one WebSocket to a relay, kept open with back-off. Each new socket starts a new `Link`, with no memory. */
export class Connection {
  readonly #replicator: Replicator;
  readonly #relay: string;
  readonly #listener: LinkListener;
  readonly #awaited = new Map<number, (reply: Reply | undefined) => void>();
  #socket: WebSocket | undefined;
  #link: Link | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #why = UNREACHABLE;
  #requests = 0;

  /** `relay` is the address of the site that `skein serve` serves, ending in a slash. */
  constructor(replicator: Replicator, relay: string, listener: LinkListener) {
    this.#replicator = replicator;
    this.#relay = relay;
    this.#listener = listener;
    this.reconnect();
  }

  progressOf(table: string): Progress {
    return (
      this.#link?.progressOf(table) ??
      (this.#failures > 0 ? { state: 'waiting', why: this.#why } : { state: 'sending' })
    );
  }

  pump(): void {
    this.#link?.pump();
  }

  /** Starts afresh. After a phone has slept, its socket can look open and be dead. */
  reconnect(): void {
    this.close();
    try {
      const url = new URL(RELAY_PATH, this.#relay);
      url.protocol = url.protocol.replace('http', 'ws');
      this.#socket = new WebSocket(url);
    } catch {
      // Browsers refuse outright a plain socket from a secure page.
      this.#fail();
      return;
    }
    this.#timer = setTimeout(() => this.#fail(), ANSWER_MS);
    this.#socket.onopen = () => this.#begin();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = ({ reason }) => this.#fail(reason);
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#link?.close();
    [this.#socket, this.#link] = [undefined, undefined];
    for (const settle of this.#awaited.values()) settle(undefined);
  }

  #begin(): void {
    const socket = this.#socket as WebSocket;
    const link = new Link(
      this.#replicator,
      this.#relay,
      ((request: Request) => this.#ask(socket, request)) as Ask,
      this.#listener,
    );
    const beat = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(beat, BEAT_MS);
      void link.beat();
    };
    this.#link = link;
    beat();
  }

  #fail(reason = ''): void {
    this.close();
    this.#why = reason || UNREACHABLE;
    // The jitter keeps a room full of phones from all coming back at the same instant.
    const wait = Math.min(BACK_OFF_MS.most, BACK_OFF_MS.first * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.reconnect(), wait);
    this.#listener.onProgress();
  }

  #receive(data: unknown): void {
    const { success, output: message } = v.safeParse(messageSchema, data);
    if (!success) return;
    if ('n' in message) this.#awaited.get(message.n)?.(message);
    else this.#link?.receive(message);
  }

  async #ask(socket: WebSocket, request: Request): Promise<Reply> {
    if (socket !== this.#socket) throw new SyncError(UNREACHABLE);
    const n = ++this.#requests;
    const patience = setTimeout(() => this.#fail(), ANSWER_MS);
    const reply = await new Promise<Reply | undefined>((resolve) => {
      this.#awaited.set(n, resolve);
      socket.send(JSON.stringify({ n, ...request }));
    });
    clearTimeout(patience);
    this.#awaited.delete(n);
    if (!reply) throw new SyncError(UNREACHABLE);
    this.#failures = 0;
    if (!('refused' in reply)) return reply;
    if (reply.retryAfter === undefined) throw new SyncError(reply.refused);
    await pause(Math.max(BACK_OFF_MS.first, reply.retryAfter));
    return this.#ask(socket, request);
  }
}
