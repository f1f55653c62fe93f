import type { Commit } from './commit.ts';

/** Why a commit does not count: it was taken back, or another got there first. */
export type Struck = 'undone' | 'rival';

/** What only one commit can have: each of its claims, and the place after its run's previous step. */
function wantedBy({ claims = [], after }: Commit): string[] {
  const wanted = claims.map((claim) => `claim ${claim}`);
  if (after !== undefined) wanted.push(`after ${after}`);
  return wanted;
}

/** Decides which commits stand. Tell it of retractions first, then show it commits in order. */
export class Standing {
  readonly #retracted = new Set<string>();
  readonly #struck = new Map<string, Struck>();
  readonly #taken = new Set<string>();

  retract(id: string): void {
    this.#retracted.add(id);
  }

  judge(commit: Commit): void {
    const inherited = commit.after === undefined ? undefined : this.#struck.get(commit.after);
    const wanted = wantedBy(commit);
    if (this.#retracted.has(commit.id)) this.#struck.set(commit.id, 'undone');
    else if (inherited) this.#struck.set(commit.id, inherited);
    else if (wanted.some((key) => this.#taken.has(key))) this.#struck.set(commit.id, 'rival');
    else for (const key of wanted) this.#taken.add(key);
  }

  /** Takes a judgement back. All later ones must go too. */
  forget(commit: Commit): void {
    if (!this.#struck.delete(commit.id)) for (const key of wantedBy(commit)) this.#taken.delete(key);
  }

  struck(id: string): Struck | undefined {
    return this.#struck.get(id);
  }
}
