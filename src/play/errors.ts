import { PlayError } from '#engine/errors.ts';
import { Outdated } from '#log/store.ts';

export class NotSaved extends PlayError {
  constructor(cause: unknown) {
    // Dexie wraps a quota error in the abort that it caused.
    const { name, inner } = (cause ?? {}) as { name?: string; inner?: { name?: string } };
    const full = [name, inner?.name].includes('QuotaExceededError');
    const why = full
      ? 'This device is out of storage. Free some space'
      : 'The browser would not store it. Wait a moment';
    super(`Not saved. ${cause instanceof Outdated ? cause.message : `${why} and try again.`}`, { cause });
  }
}
