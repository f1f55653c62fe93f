import { idOf } from '#engine/message.ts';
import type { Trace } from '#engine/notebook.ts';
import type { LogEvent } from '#log/types.ts';
import type { ChaosEvent } from './events.ts';
import { MANIFESTS } from './phrases.ts';

/** The rows whose whole effect is on the sheet. Any other manifestation is the table's to play out. */
const SETTLED_AT_ONCE = [MANIFESTS.transgression, MANIFESTS.outrage, MANIFESTS.blasphemy].map(idOf);

const isManifestation = (event: LogEvent): event is Extract<ChaosEvent, { type: 'chaos.manifested' }> =>
  event.type === 'chaos.manifested';

export function consequenceOf(event: LogEvent): Trace | undefined {
  if (!isManifestation(event) || SETTLED_AT_ONCE.includes(idOf(event.text))) return undefined;
  return { id: `manifestation ${event.id}`, text: event.text, isOpen: true };
}
