import { lazy } from 'solid-js';

export const Notebook = lazy(async () => ({ default: (await import('./Notebook.tsx')).Notebook }));
