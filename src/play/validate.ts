import * as v from 'valibot';
import { PlayError } from '#engine/errors.ts';
import type { Model } from '#engine/model.ts';
import type { Draft } from '#log/commit.ts';
import { FROM_NEWER } from '#log/commit.ts';
import { creation } from './loader.ts';
import type { OpenThreads } from './open-threads.ts';

/** Throws unless a draft may be added to its thread. */
export function validateDraft(threads: OpenThreads, { thread, events, retracts }: Draft): void {
  if (v.is(creation, events[0])) return;
  const { unknown, state } = threads.thread(thread);
  if (!unknown.every((id) => retracts?.includes(id)))
    throw new PlayError(`A newer Skein has written to ${state.name}. Update the app to play on.`, {
      cause: FROM_NEWER,
    });
  validateEvents(threads.modelOf(thread), events);
}

export function validateEvents(model: Pick<Model<unknown>, 'read'>, events: readonly unknown[]): void {
  const invalid = events.find((event) => !model.read(event));
  if (invalid) throw new TypeError(`Not a valid event: ${JSON.stringify(invalid)}`);
}
