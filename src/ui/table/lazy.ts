import { lazy } from 'solid-js';

export const LookDialog = lazy(() => import('./LookDialog.tsx'));
