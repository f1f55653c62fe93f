import { createSignal } from 'solid-js';
import { PlayError } from '#engine/errors.ts';
import type { Identity } from '#engine/identity.ts';
import { FROM_NEWER } from '#log/commit.ts';
import { Outdated } from '#log/store.ts';
import { SyncError } from '#sync/errors.ts';
import { updateNow } from './updates.ts';

export interface Notice {
  readonly text: string;
  /** The character or table that it tells of. */
  readonly about?: Pick<Identity, 'name'> & Partial<Identity>;
  /** Whose stories it has ended, a sentence each. */
  readonly fallen?: readonly string[];
  /** What has just fallen due. */
  readonly due?: string;
  /** It tells of why the page is being left, so the next one shows it. */
  readonly isForNextPage?: boolean;
  readonly failed?: boolean;
  readonly action?: { readonly label: string; act(): unknown };
}

export const [notice, notify] = createSignal<Notice>();

/** What was said on one page would mislead on the next. A failure of the app itself, which has a remedy, stays. */
export function leaveNotice(): void {
  const { isForNextPage, failed, action } = notice() ?? {};
  if (!isForNextPage && !(failed && action)) notify(undefined);
}

/** Each part of the app loads when it is first needed, which takes a network until the whole has been downloaded. */
const notDownloaded = new WeakSet<Error>();
addEventListener('vite:preloadError', ({ payload }) => notDownloaded.add(payload));

export function lookForUpdate(): void {
  notify({ text: 'Looking for an update…' });
  updateNow().then((text) => notify(text ? { text } : undefined), notifyFailure);
}

/** The failure in a player's words, with its remedy. It is nothing for a fault of Skein's own. */
export function explained(error: unknown): Notice | undefined {
  if (notDownloaded.has(error as Error)) {
    const text = 'This part of Skein is not on the phone yet. Connect to a network, then try again.';
    // A browser remembers that a module failed until the page is loaded afresh.
    return { text, failed: true, action: { label: 'Try again', act: () => location.reload() } };
  }
  if (error instanceof Outdated)
    return { text: error.message, failed: true, action: { label: 'Reload', act: () => location.reload() } };
  if (!(error instanceof PlayError || error instanceof SyncError)) return undefined;
  const action = error.cause === FROM_NEWER ? { label: 'Update the app', act: lookForUpdate } : undefined;
  return { text: error.message, failed: true, action };
}

export function noticeOf(error: unknown): Notice {
  const notice = explained(error);
  if (!notice) console.error(error);
  return notice ?? { text: 'Something went wrong in Skein. Check the history to see what was saved.', failed: true };
}

export function notifyFailure(error: unknown): void {
  notify(noticeOf(error));
}
