import { lazy } from 'solid-js';

// All that reads a thread's past is behind this one import, so a sheet opens without the code.
const load = () => import('./chunk.ts');

export const History = lazy(async () => ({ default: (await load()).History }));
export const ChroniclePage = lazy(async () => ({ default: (await load()).ChroniclePage }));
export const Asking = lazy(async () => ({ default: (await load()).Asking }));
