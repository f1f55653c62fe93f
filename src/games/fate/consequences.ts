import { phrases } from '#engine/message.ts';
import type { Trace } from '#engine/notebook.ts';
import type { FateEvent } from './define.ts';
import { FATE } from './phrases.ts';

const MATTERS = phrases('fate.matter', {
  complication: (aspect: string) => `The compel${aspect && ` on “${aspect}”`} brings a complication.`,
  monster: 'What corruption left is a monster, and at large.',
});

/** What the rules leave for the story to settle. Harm has its own slots on the sheet. */
export function consequenceOf(event: FateEvent): Trace | undefined {
  if (event.type === 'fate.lost') return { text: MATTERS.monster, isOpen: true };
  const why = event.type === 'fate.points-changed' ? event.why : '';
  if (typeof why === 'string' || why.id !== FATE.accepted('').id) return undefined;
  return { text: MATTERS.complication(String(why.with?.[0] ?? '')), isOpen: true };
}
