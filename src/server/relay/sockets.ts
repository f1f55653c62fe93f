import type { IncomingMessage, Server } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { WebSocket, WebSocketServer } from 'ws';
import { LARGEST_REQUEST } from '#sync/protocol.ts';
import { BUSY, type Relay } from './relay.ts';

const CLOSE = { goingAway: 1001, unreadable: 1007, tooLarge: 1009, tryLater: 1013 };
/** A reply up to this size is sent even while slow readers hold all of `unsentBytes`. */
const SMALL_REPLY = 16_000;
/** How long a phone gets to answer a goodbye. */
export const GRACE = 1000;

const numberedSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ n: v.number() }));

class Socket extends WebSocket {
  heardAt = performance.now();

  // ws itself refuses a request by its stated length, before reading it, but gives no reason.
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === CLOSE.tooLarge ? 'The request is larger than the relay accepts.' : reason);
  }
}

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Names the client behind a request. Only a proxy on this machine, or one that is named, may speak for another. */
export function clientNamer(proxies: readonly string[]): (request: IncomingMessage) => string {
  const trusted = new BlockList();
  for (const address of ['127.0.0.1', '::1', ...proxies]) trusted.addAddress(address, familyOf(address));
  return ({ socket: { remoteAddress = '' }, headers }) => {
    // The last entry is the proxy's own. Those before it are whatever the client claimed.
    const forwarded = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
    return forwarded && trusted.check(remoteAddress, familyOf(remoteAddress)) ? forwarded : remoteAddress;
  };
}

/**
 * Carries a relay over WebSockets at a path, and gives a function that ends them. Any origin may connect: there are no
 * cookies to borrow, and every request brings its own token.
 */
export function attach(server: Server, path: string, relay: Relay, proxies: readonly string[] = []): () => void {
  const { patience, unsentBytes } = relay.limits;
  const clientOf = clientNamer(proxies);
  const options = {
    server,
    path,
    maxPayload: LARGEST_REQUEST,
    closeTimeout: GRACE,
    autoPong: false,
    WebSocket: Socket,
  };
  const sockets = new WebSocketServer<typeof Socket>(options);
  let unsent = 0;

  /** Resolves once the text has left this process, or the connection has ended. */
  async function send(socket: Socket, text: string): Promise<void> {
    unsent += text.length;
    await new Promise((resolve) => socket.send(text, resolve));
    unsent -= text.length;
  }

  sockets.on('connection', (socket, request) => {
    // ws has already closed the connection with the fitting code.
    socket.on('error', () => {});
    const connection = relay.connect((signal) => {
      // Signals cannot wait their turn as replies do. A phone that is dropped catches up when it reconnects.
      if (socket.bufferedAmount > 0 && unsent > unsentBytes) socket.terminate();
      else void send(socket, JSON.stringify(signal));
    }, clientOf(request));
    if (connection.turnedAway) return socket.close(CLOSE.tryLater, connection.turnedAway.refused);

    async function answer(text: string): Promise<void> {
      if (socket.readyState !== WebSocket.OPEN) return;
      const message = v.safeParse(numberedSchema, text);
      if (!message.success) return socket.close(CLOSE.unreadable, 'A request must be a JSON object with a number n.');
      const { n } = message.output;
      const reply = JSON.stringify({ ...(await connection.request(message.output)), n });
      const crowded = reply.length > SMALL_REPLY && unsent > unsentBytes;
      await send(socket, crowded ? JSON.stringify({ ...BUSY, n }) : reply);
      socket.heardAt = performance.now();
    }

    // Nothing more is read until the replies so far have left, so a phone that floods or reads slowly waits in TCP.
    const inTurn = pLimit(1);
    let waiting = 0;
    socket.on('message', async (data) => {
      waiting++;
      socket.pause();
      await inTurn(answer, String(data));
      if (--waiting === 0) socket.resume();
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
