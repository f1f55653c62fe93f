import { type Accessor, createSignal } from 'solid-js';
import { onDevice } from './web-storage.ts';

// What has been keyed in or typed for a step that is not taken yet. It outlasts parking, and closing the app.

const KEY = 'skein-drafts';
/** Those of runs that were undone or closed are never asked for again, and fall off the end. */
const MOST_KEPT = 30;

const [track, changed] = createSignal(undefined, { equals: false });

function keepOnly(isKept: (key: string) => boolean, ...added: (readonly [string, unknown])[]): void {
  const kept = [...read()].filter(([key]) => isKept(key));
  onDevice.set(KEY, JSON.stringify([...kept, ...added].slice(-MOST_KEPT)));
  changed();
}

function read(): Map<string, unknown> {
  return new Map(JSON.parse(onDevice.get(KEY) ?? '[]'));
}

/** A signal that is kept on this device under its key. With no key, it is kept nowhere. */
export function createDraft<Value>(key: string | undefined, blank: Value): [Accessor<Value>, (value: Value) => void] {
  const [value, setValue] = createSignal((key && (read().get(key) as Value | undefined)) || blank);
  function set(next: Value): void {
    setValue(() => next);
    if (key) keepOnly((other) => other !== key, [key, next]);
  }
  return [value, set];
}

export function draftOf<Value>(key: string): Value | undefined {
  track();
  return read().get(key) as Value | undefined;
}

export function dropDrafts(prefix: string): void {
  keepOnly((key) => !key.startsWith(prefix));
}
