import type { Limits } from './limits.ts';

/** A token bucket for each client, kept as the time at which it will be full again. It outlasts a reconnection. */
export class Allowances {
  readonly #fullAt = new Map<string, number>();
  readonly #limits: Limits;
  readonly #now: () => number;

  constructor(limits: Limits, now: () => number) {
    this.#limits = limits;
    this.#now = now;
  }

  /** The milliseconds until a client may send a request. */
  wait(client: string): number {
    const { burst, requestsPerSecond } = this.#limits;
    const owed = Math.max(0, (this.#fullAt.get(client) ?? -Infinity) - this.#now());
    return owed && Math.max(0, Math.ceil(owed - ((burst - 1) * 1000) / requestsPerSecond));
  }

  spend(client: string, requests: number): void {
    const now = this.#now();
    const from = Math.max(now, this.#fullAt.get(client) ?? now);
    // The map stays in order of last use, so the idle clients to forget are at its front.
    this.#fullAt.delete(client);
    for (const [idle, fullAt] of this.#fullAt) {
      if (fullAt > now) break;
      this.#fullAt.delete(idle);
    }
    this.#fullAt.set(client, from + (requests * 1000) / this.#limits.requestsPerSecond);
  }
}
