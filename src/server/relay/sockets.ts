import type { Server } from 'node:http';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { WebSocket, WebSocketServer } from 'ws';
import { LARGEST_REQUEST } from '#sync/protocol.ts';
import { Backlog, MOST_VALUES, valuesIn } from './backlog.ts';
import { clientNamer } from './clients.ts';
import { BUSY } from './refusals.ts';
import type { Relay } from './relay.ts';

const CLOSE = { goingAway: 1001, unreadable: 1007, tooLarge: 1009, tryLater: 1013 };
/** A reply up to this size is sent even while slow readers hold all of `unsentBytes`. */
const SMALL_REPLY = 16_000;
/** Requests heavier than this wait unparsed, outside the heap, while `LARGE_AT_ONCE` others are being answered. */
const SMALL_REQUEST = 16_000;
const LARGE_AT_ONCE = 12;
/** Each fragment is an object until the last arrives. This allows the largest request in pieces of 4 kB. */
const MOST_FRAGMENTS = 600;
const UNREADABLE = 'A request must be a JSON object with a number n, and at most 20,000 values.';
/** How long a phone gets to answer a goodbye. */
export const GRACE = 1000;

const numberedSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ n: v.number() }));

const jsonOf = (message: object) => Buffer.from(JSON.stringify(message));

class Socket extends WebSocket {
  heardAt = performance.now();

  // ws itself refuses a request by its stated length, before reading it, but gives no reason.
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === CLOSE.tooLarge ? 'The request is larger than the relay accepts.' : reason);
  }
}

/**
 * Carries a relay over WebSockets at a path, and gives a function that ends them. Any origin may connect: there are no
 * cookies to borrow, and every request brings its own token.
 */
export function attach(server: Server, path: string, relay: Relay, proxies: readonly string[] = []): () => void {
  const { patience, unansweredBytes, unsentBytes } = relay.limits;
  const clientOf = clientNamer(proxies);
  const options = {
    server,
    path,
    maxPayload: LARGEST_REQUEST,
    maxFragments: MOST_FRAGMENTS,
    closeTimeout: GRACE,
    autoPong: false,
    WebSocket: Socket,
  };
  const sockets = new WebSocketServer<typeof Socket>(options);
  const backlog = new Backlog(unansweredBytes);
  const amongLarge = pLimit(LARGE_AT_ONCE);
  let unsent = 0;

  /** Resolves once the text has left this process, or the connection has ended. As a buffer, it waits off the heap. */
  async function send(socket: Socket, json: Buffer): Promise<void> {
    unsent += json.length;
    await new Promise((resolve) => socket.send(json, { binary: false }, resolve));
    unsent -= json.length;
  }

  sockets.on('connection', (socket, request) => {
    // ws has already closed the connection with the fitting code.
    socket.on('error', () => {});
    const client = clientOf(request);
    const inbox = backlog.open(client, () => {
      relay.log('unansweredBytes', `The cap "unansweredBytes" dropped a connection of ${client}.`);
      socket.terminate();
    });
    // ws tells of a request only once it is whole, and half of one takes memory too.
    request.socket.prependListener('data', (chunk: Buffer) => backlog.receive(inbox, chunk.length));
    socket.on('close', () => backlog.close(inbox));

    const connection = relay.connect((signal) => {
      // Signals cannot wait their turn as replies do. A phone that is dropped catches up when it reconnects.
      if (socket.bufferedAmount > 0 && unsent > unsentBytes) socket.terminate();
      else void send(socket, jsonOf(signal));
    }, client);
    if (connection.turnedAway) return socket.close(CLOSE.tryLater, connection.turnedAway.refused);

    async function replyToFirst(): Promise<Buffer | undefined> {
      if (socket.readyState !== WebSocket.OPEN) return undefined;
      const message = v.safeParse(numberedSchema, inbox.requests[0]?.json.toString());
      if (!message.success) return void socket.close(CLOSE.unreadable, UNREADABLE);
      const { n } = message.output;
      const reply = jsonOf({ ...(await connection.request(message.output)), n });
      return reply.length > SMALL_REPLY && unsent > unsentBytes ? jsonOf({ ...BUSY, n }) : reply;
    }

    // Nothing more is read until the replies so far have left, so a phone that floods or reads slowly waits in TCP.
    async function answerAll(): Promise<void> {
      socket.pause();
      while (inbox.requests.length > 0) {
        const isLarge = (inbox.requests[0]?.weight ?? 0) > SMALL_REQUEST;
        const reply = await (isLarge ? amongLarge(replyToFirst) : replyToFirst());
        if (reply) await send(socket, reply);
        socket.heardAt = performance.now();
        backlog.answered(inbox);
      }
      socket.resume();
    }

    socket.on('message', (json: Buffer) => {
      if (socket.readyState !== WebSocket.OPEN) return;
      const values = valuesIn(json);
      if (values > MOST_VALUES) return socket.close(CLOSE.unreadable, UNREADABLE);
      backlog.complete(inbox, json, values);
      if (inbox.requests.length === 1) void answerAll();
    });
    socket.on('ping', (data) => {
      // Unread pongs must not pile up either.
      if (socket.bufferedAmount === 0) socket.pong(data);
    });
    socket.on('pong', () => {
      socket.heardAt = performance.now();
    });
    socket.on('close', connection.close);
  });

  const heartbeat = setInterval(() => {
    for (const socket of sockets.clients) {
      if (performance.now() - socket.heardAt > patience) socket.terminate();
      else socket.ping();
    }
  }, patience / 3);

  return () => {
    clearInterval(heartbeat);
    sockets.close();
    for (const socket of sockets.clients) socket.close(CLOSE.goingAway, 'The relay is stopping.');
  };
}
