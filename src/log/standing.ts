import type { Commit } from './commit.ts';

/** Why a commit does not count: it was taken back, or another got there first. */
export type Struck = 'undone' | 'rival';

/** Decides which commits stand. Show it every commit of a thread, in order. */
export class Standing {
  readonly #struck = new Map<string, Struck>();
  readonly #taken = new Set<string>();

  /** Retractions come after what they name, so they must all be known before judging starts. */
  constructor(retracted: readonly string[]) {
    for (const id of retracted) this.#struck.set(id, 'undone');
  }

  judge(commit: Commit): void {
    if (this.#struck.has(commit.id)) return;
    const inherited = commit.after === undefined ? undefined : this.#struck.get(commit.after);
    const wanted = (commit.claims ?? []).map((claim) => `claim ${claim}`);
    if (commit.after !== undefined) wanted.push(`after ${commit.after}`);

    if (inherited) this.#struck.set(commit.id, inherited);
    else if (wanted.some((key) => this.#taken.has(key))) this.#struck.set(commit.id, 'rival');
    else for (const key of wanted) this.#taken.add(key);
  }

  struck(id: string): Struck | undefined {
    return this.#struck.get(id);
  }
}
