import type { Commit } from './commit.ts';

/** Why a commit does not count: it was taken back, or another got there first. */
export type Struck = 'undone' | 'rival';

/** What only one commit can have: each of its claims, and the place after its run's previous step. */
export function wantedBy({ claims = [], after }: Commit): string[] {
  const wanted = claims.map((claim) => `claim ${claim}`);
  if (after !== undefined) wanted.push(`after ${after}`);
  return wanted;
}

/** Decides which commits stand. Tell it of retractions first, then show it commits in order. */
export class Standing {
  readonly #retracted = new Set<string>();
  readonly #struck = new Map<string, Struck>();
  readonly #taken = new Set<string>();
  /** By commit, the places of its events that standing commits drop, once for each that does. */
  readonly #dropped = new Map<string, number[]>();

  readonly #claims = new Map<string, readonly string[]>();

  static among(inOrder: readonly Commit[]): Standing {
    const standing = new Standing();
    for (const id of inOrder.flatMap(({ retracts = [] }) => retracts)) standing.retract(id);
    for (const commit of inOrder) standing.judge(commit);
    return standing;
  }

  retract(id: string): void {
    this.#retracted.add(id);
  }

  isRetracted(id: string): boolean {
    return this.#retracted.has(id);
  }

  judge(commit: Commit): void {
    const inherited = commit.after === undefined ? undefined : this.#struck.get(commit.after);
    const wanted = wantedBy(commit);
    if (this.#retracted.has(commit.id)) this.#struck.set(commit.id, 'undone');
    else if (inherited) this.#struck.set(commit.id, inherited);
    else if (wanted.some((key) => this.#taken.has(key))) this.#struck.set(commit.id, 'rival');
    else {
      for (const key of wanted) this.#taken.add(key);
      if (commit.claims) this.#claims.set(commit.id, commit.claims);
      for (const [id, place] of commit.drops ?? []) this.#drop(id, place);
    }
  }

  /** What a commit claimed may be due again once some of its events are dropped. */
  #drop(id: string, place: number): void {
    this.#dropped.set(id, [...this.droppedFrom(id), place]);
    for (const claim of this.#claims.get(id) ?? []) this.#taken.delete(`claim ${claim}`);
    this.#claims.delete(id);
  }

  /** Takes a judgement back. All later ones must go too, and those of any commits that it drops from. */
  forget(commit: Commit): void {
    if (this.#struck.delete(commit.id)) return;
    for (const key of wantedBy(commit)) this.#taken.delete(key);
    for (const [id, place] of commit.drops ?? []) {
      const places = this.droppedFrom(id);
      this.#dropped.set(id, places.toSpliced(places.indexOf(place), 1));
    }
  }

  /** Those of a commit's events that count. */
  counted<Event>(id: string, events: readonly Event[]): readonly Event[] {
    if (this.#struck.has(id)) return [];
    const dropped = this.droppedFrom(id);
    return dropped.length === 0 ? events : events.filter((_, place) => !dropped.includes(place));
  }

  droppedFrom(id: string): readonly number[] {
    return this.#dropped.get(id) ?? [];
  }

  isClaimed(claim: string): boolean {
    return this.#taken.has(`claim ${claim}`);
  }

  get struckIds(): Iterable<string> {
    return this.#struck.keys();
  }

  struck(id: string): Struck | undefined {
    return this.#struck.get(id);
  }
}
