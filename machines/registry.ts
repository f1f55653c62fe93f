import type { GameEntry } from '#engine/game.ts';

export const games: readonly GameEntry[] = [
  { id: 'rqg', title: 'RuneQuest', imports: true, load: () => import('./rqg/game.ts') },
  { id: 'tombpunk', title: 'Tombpunk', load: () => import('./tombpunk/game.ts') },
  { id: 'fate', title: 'Fate', load: () => import('./fate/game.ts') },
  { id: 'own', title: 'Your own', load: () => import('./own/game.ts') },
];
