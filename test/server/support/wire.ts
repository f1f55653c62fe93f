import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';
import { type Blob, RELAY_PATH, type Signal } from '#sync/protocol.ts';

export const newId = () => randomBytes(16).toString('hex');
export const newToken = () => randomBytes(32).toString('hex');

/** Commits of one writer, with random boxes of a given length. */
export function blobsOf(count: number, { writer = newId(), from = 1, size = 40 } = {}): Blob[] {
  return Array.from({ length: count }, (_, index) => ({
    v: 1,
    id: newId(),
    writer,
    counter: from + index,
    box: randomBytes(size).toString('base64url').slice(0, size),
  }));
}

/** The least of a phone: a WebSocket that matches replies to requests. */
export async function dial(url: string, options?: ClientOptions, onSignal = (_: Signal) => {}) {
  const socket = new WebSocket(new URL(RELAY_PATH, url.replace('http', 'ws')), options);
  const replies = new Map<number, (reply: object) => void>();
  const signals: Signal[] = [];
  let sent = 0;
  socket.on('message', (data) => {
    const { n, ...message } = JSON.parse(String(data));
    if (n === undefined) {
      signals.push(message);
      onSignal(message);
    } else {
      replies.get(n)(message);
      replies.delete(n);
    }
  });
  const closed = new Promise<{ code: number; reason: string }>((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  await once(socket, 'open');
  socket.on('error', () => {});
  return {
    socket,
    signals,
    closed,
    /** Never settles if the connection ends first. */
    request(request: object) {
      socket.send(JSON.stringify({ ...request, n: ++sent }));
      return new Promise((resolve) => replies.set(sent, resolve));
    },
  };
}
