import type { Screens } from '#ui/kit/screens.ts';

const modules = import.meta.glob<Screens>('../games/*/screens.tsx', { import: 'screens' });

export function loadScreens(game: string): Promise<Screens> {
  return modules[`../games/${game}/screens.tsx`]?.() ?? Promise.reject(new Error(`No screens for ${game}`));
}
