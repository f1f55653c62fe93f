import * as v from 'valibot';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Access, sets } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';

export interface PowCheck {
  readonly isPowChecked: boolean;
  /** How many POW gain rolls there have been, which tells one check from the next. */
  readonly powRolls: number;
}

export const powUnchecked: PowCheck = { isPowChecked: false, powRolls: 0 };

const magicEvents = family(
  event('magic.pow-checked', {}),
  event('magic.pow-rolled', { earlier: integer }),
  event('magic.came-to-nothing', { why: v.picklist(['resisted', 'no wound', 'dead', 'outmatched', 'unheard']) }),
  event('magic.overcome', { spell: v.string() }),
  event('magic.worshipped', { cult: v.string() }),
);

export type MagicEvent = EventOf<typeof magicEvents>;

const NOTHINGS = {
  resisted: 'The spell was resisted.',
  'no wound': 'There was nothing there to heal.',
  dead: 'The dead do not heal.',
  outmatched: 'The spell adds nothing to the magic that is already there.',
  unheard: 'No Rune points came back.',
};

export const magicLayer: Layer<PowCheck, MagicEvent> = {
  ...magicEvents,
  evolve(sheet, event) {
    if (event.type === 'magic.pow-checked') return { ...sheet, isPowChecked: true };
    return event.type === 'magic.pow-rolled' ? { ...sheet, isPowChecked: false, powRolls: event.earlier + 1 } : sheet;
  },
  footprint(event): Access[] {
    if (event.type === 'magic.pow-checked') return [sets('POW check', true)];
    return event.type === 'magic.pow-rolled' ? [sets('POW check')] : [];
  },
  claim: (event) => (event.type === 'magic.pow-rolled' ? `POW gain ${event.earlier}` : undefined),
  tell(event) {
    if (event.type === 'magic.came-to-nothing') return NOTHINGS[event.why];
    if (event.type === 'magic.overcome') return `Overcome by ${event.spell}.`;
    if (event.type === 'magic.worshipped') return `Worshipped ${event.cult}.`;
    return event.type === 'magic.pow-checked' ? 'POW earned a check.' : 'The check on POW was spent.';
  },
};
