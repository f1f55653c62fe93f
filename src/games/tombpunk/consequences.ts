import { type Message, phrases } from '#engine/message.ts';
import type { Trace } from '#engine/notebook.ts';
import type { SheetChange } from '#engine/triggers.ts';
import { end } from './changes.ts';
import type { TombpunkEvent, TombpunkWorld } from './define.ts';
import type { SheetEvent } from './events.ts';
import { ENDINGS } from './phrases.ts';
import type { Aftereffect, TombpunkSheet } from './state.ts';

// What waits on the Narrator is both due and an open matter. Settling either settles the other.

const MATTERS = phrases('tombpunk.matter', {
  wrong: 'An omen: all is not well.',
  coming: 'An omen: something far off has noticed, and is on its way.',
  treasure: (worth: number) => `The gold is cursed, all ${worth} treasure of it.`,
});

const matterOf = (aftereffect: string): string => `aftereffect ${aftereffect}`;

function wordsFor(effect: Aftereffect): Message | undefined {
  if (effect.kind === 'omen') return MATTERS[effect.of];
  return effect.kind === 'treasure' ? MATTERS.treasure(effect.worth) : undefined;
}

export function consequenceOf(event: TombpunkEvent): Trace | undefined {
  if (event.type === 'tombpunk.aftereffect-ended') return { closes: matterOf(event.id), outcome: event.how };
  if (event.type !== 'tombpunk.aftereffect-began') return undefined;
  const text = wordsFor(event.aftereffect);
  return text ? { id: matterOf(event.aftereffect.id), text, isOpen: true } : undefined;
}

export function endWithMatter(
  { sheet }: TombpunkWorld,
  { event }: SheetChange<TombpunkSheet, TombpunkEvent>,
): SheetEvent[] {
  if (event.type !== 'note.closed') return [];
  return [...sheet.aftereffects.keys()].filter((id) => matterOf(id) === event.id).map((id) => end(id, ENDINGS.settled));
}
