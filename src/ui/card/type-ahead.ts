import { onCleanup } from 'solid-js';
import type { Cursor } from './cursor.ts';

// A page stays on the screen while it is saved. What is keyed in that time is meant for the next one.

type Stroke = (cursor: Cursor) => void;

let current: Cursor | undefined;
let held: Stroke[] | undefined;

/** Sends the pad's keys to this cursor, for as long as its page is shown. */
export function receiveKeys(cursor: Cursor): void {
  current = cursor;
  onCleanup(() => {
    if (current === cursor) current = undefined;
  });
}

export function strike(stroke: Stroke): void {
  if (held) held.push(stroke);
  else if (current) stroke(current);
}

export async function holdingKeys(turn: () => Promise<void>): Promise<void> {
  const [left, strokes] = [current, [] as Stroke[]];
  held = strokes;
  try {
    await turn();
  } finally {
    held = undefined;
  }
  if (current !== left) strokes.forEach(strike);
}
