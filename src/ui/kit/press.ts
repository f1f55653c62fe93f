import { createSignal } from 'solid-js';
import { notifyFailure } from './notices.ts';

/** Longer than the gap in a double tap, and shorter than anyone takes to read a result. */
const DOUBLE_TAP_MS = 300;

const [isBusy, setBusy] = createSignal(false);
/** The first part of being busy: what is on the screen is about to be replaced. */
const [isActing, setActing] = createSignal(false);

export { isActing, isBusy };

/**
 * Does what a tap asks, and reports any failure. Every control then rests for a moment, because the second half of
 * a double tap would otherwise land on whatever took the first one's place.
 */
export async function press(act: () => unknown): Promise<void> {
  if (isBusy()) return;
  setBusy(true);
  setActing(true);
  const rest = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  try {
    await act();
  } catch (error) {
    notifyFailure(error);
  }
  setActing(false);
  await rest;
  setBusy(false);
}

/** For what waits on the player or the browser, and may never end: it must not keep every control at rest. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(notifyFailure);
}
