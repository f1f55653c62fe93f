import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { openBlobStore, type Place } from '#server/relay/blob-store.ts';
import type { Relay } from '#server/relay/relay.ts';
import { type Options, start } from '#server/start.ts';
import type { Signal } from '#sync/protocol.ts';

// Everything here is cleared away when the test that asked for it ends.

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'skein-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function vaultAt(place: Place) {
  const blobStore = await openBlobStore(place);
  onTestFinished(() => blobStore.close());
  return blobStore;
}

export async function started(options: Partial<Options> = {}) {
  const server = await start({ app: 'public', place: { memory: true }, ...options });
  onTestFinished(server.stop);
  return server;
}

/** Stops the date at noon on 1 January 2030, and gives a function that sets it to so many days later. */
export function calendar() {
  const day = (days: number) => void vi.setSystemTime(Date.UTC(2030, 0, 1, 12) + days * 24 * 3_600_000);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  day(0);
  return day;
}

/** A connection with no socket, and what it has been told unasked. */
export function phoneOn(relay: Relay, client?: string) {
  const signals: Signal[] = [];
  const connection = relay.connect((signal) => signals.push(signal), client);
  return {
    ...connection,
    signals,
    pull: (token, summary = []) => connection.request({ type: 'pull', token, summary }),
    fetch: (token, ids) => connection.request({ type: 'fetch', token, ids }),
    push: (token, blobs, code?) => connection.request({ type: 'push', token, blobs, code }),
    nudge: (token) => connection.request({ type: 'nudge', token }),
  };
}

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 60_000 });
export const refusal = (words: RegExp) => ({ refused: expect.stringMatching(words) });
