import { lazy } from 'solid-js';

export const RuleView = lazy(async () => ({ default: (await import('./RuleView.tsx')).RuleView }));
