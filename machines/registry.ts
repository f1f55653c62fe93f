import type { Rules } from '#engine/rules.ts';

export interface Game {
  /** Stored in every thread, and the name of the game's folder in `src/ui`. */
  readonly id: string;
  readonly title: string;
  /** Its screens have an `Import`. It is said here so that the first screen need not load them to know. */
  readonly imports?: boolean;
  load(): Promise<{ readonly rules: Rules }>;
}

export const games: readonly Game[] = [
  { id: 'rqg', title: 'RuneQuest', imports: true, load: () => import('#games/rqg/heroquest/rules.ts') },
  { id: 'tombpunk', title: 'Tombpunk', load: () => import('#games/tombpunk/rules.ts') },
  { id: 'fate', title: 'Fate', load: () => import('#games/fate/rules.ts') },
];
