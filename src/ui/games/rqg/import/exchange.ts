import { lazy } from 'solid-js';
import type { Screens } from '#ui/kit/screens.ts';
import { StatBlockExport } from './StatBlockExport.tsx';

/** The readers are large and seldom needed, so they load only with their page. */
export const exchange: Pick<Screens, 'Import' | 'Export'> = {
  Import: lazy(async () => ({ default: (await import('./ImportPage.tsx')).ImportPage })),
  Export: StatBlockExport,
};
