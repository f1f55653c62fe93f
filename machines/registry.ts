import type { GameEntry } from '#engine/game.ts';

export const games: readonly GameEntry[] = [
  { id: 'rqg', title: 'RuneQuest', imports: true, creates: true, load: () => import('./rqg/game.ts') },
  { id: 'tombpunk', title: 'Tombpunk', creates: true, load: () => import('./tombpunk/game.ts') },
  { id: 'fate', title: 'Fate', creates: true, load: () => import('./fate/game.ts') },
  { id: 'own', title: 'Your own', load: () => import('./own/game.ts') },
];
