import type { Working } from '#dice/working.ts';
import { ask } from '#ui/kit/FormDialog.tsx';

/** Opens the working of a number that is neither rolled nor changed. */
export function explain(title: string, working: Working | undefined, help?: string): void {
  ask({ title, help, working, fields: [], submit: 'Done', onSubmit: () => undefined });
}
