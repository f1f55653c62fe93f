import * as v from 'valibot';
import { SyncError } from './errors.ts';
import { idSchema, summarySchema } from './exchange.ts';
import { Link, type LinkListener, type Progress } from './link.ts';
import { blobSchema, RELAY_PATH, type Request } from './protocol.ts';
import type { Ask } from './reconcile.ts';
import type { Replicator } from './replicator.ts';

const BEAT_MS = 30_000;
/** How long a relay may stay silent while an answer is owed. It doubles each time that proves too short for the network. */
const PATIENCE_MS = { first: 30_000, most: 480_000 };
const BACK_OFF_MS = { first: 500, most: 30_000 };
const UNREACHABLE =
  'The relay cannot be reached. Skein keeps trying. If other phones get through, ask for a new invitation.';
const OFFLINE = 'This phone is offline. It will be sent when there is a network.';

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
  #patience = PATIENCE_MS.first;
  #silence: ReturnType<typeof setTimeout> | undefined;
  /** The reasons of the requests that a relay has told to wait, by request. */
  readonly #delays = new Map<Request, string>();

  /** `relay` is the address of the site that `skein serve` serves, ending in a slash. */
  constructor(replicator: Replicator, relay: string, listener: LinkListener) {
    this.#replicator = replicator;
    this.#relay = relay;
    this.#listener = listener;
    this.reconnect();
  }

  progressOf(table: string): Progress {
    const progress = this.#link?.progressOf(table) ?? { state: 'sending' };
    const why = this.#link ? [...this.#delays.values()][0] : this.#failures > 0 && this.#why;
    return why && progress.state === 'sending' ? { state: 'waiting', why } : progress;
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
    this.#timer = setTimeout(() => this.#fail(), PATIENCE_MS.first);
    this.#socket.onopen = () => this.#begin();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = ({ reason }) => this.#fail(reason);
  }

  close(): void {
    clearTimeout(this.#timer);
    clearTimeout(this.#silence);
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
    this.#why = reason || (globalThis.navigator?.onLine === false ? OFFLINE : UNREACHABLE);
    // The jitter keeps a room full of phones from all coming back at the same instant.
    const wait = Math.min(BACK_OFF_MS.most, BACK_OFF_MS.first * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.reconnect(), wait);
    this.#listener.onProgress();
  }

  #receive(data: unknown): void {
    const { success, output: message } = v.safeParse(messageSchema, data);
    if (!success) return;
    this.#listen();
    if ('n' in message) this.#awaited.get(message.n)?.(message);
    else this.#link?.receive(message);
  }

  /** Requests queue behind one another on a slow network, so it is silence that counts, and not each one's own wait. */
  #listen(): void {
    const unsent = this.#socket?.bufferedAmount ?? 0;
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => {
      if (this.#awaited.size === 0) return;
      if ((this.#socket?.bufferedAmount ?? 0) < unsent) return this.#listen();
      this.#patience = Math.min(PATIENCE_MS.most, this.#patience * 2);
      this.#fail();
    }, this.#patience);
  }

  async #ask(socket: WebSocket, request: Request, refusals = 0): Promise<Reply> {
    if (socket !== this.#socket) throw new SyncError(UNREACHABLE);
    const n = ++this.#requests;

    const reply = await new Promise<Reply | undefined>((resolve) => {
      this.#awaited.set(n, resolve);
      socket.send(JSON.stringify({ n, ...request }));
      if (this.#awaited.size === 1) this.#listen();
    });
    this.#awaited.delete(n);
    if (!reply) throw new SyncError(UNREACHABLE);
    this.#failures = 0;
    if (!('refused' in reply)) return reply;
    if (reply.retryAfter === undefined) throw new SyncError(reply.refused);
    // One wait is the rate limit at work. A second is something that the player should know.
    if (refusals > 0) this.#delays.set(request, reply.refused);
    this.#listener.onProgress();
    await pause(Math.max(BACK_OFF_MS.first, reply.retryAfter));
    return this.#ask(socket, request, refusals + 1).finally(() => this.#delays.delete(request));
  }
}
