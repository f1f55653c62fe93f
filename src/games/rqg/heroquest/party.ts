import * as v from 'valibot';
import { type EventOf, event, family } from '#engine/events.ts';
import { sets } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';

/** It is kept on the table, and so reaches every phone and whoever joins later. */
export interface Party {
  readonly partyOpted: boolean;
}

const partyEvents = family(event('hero.party-opted', { on: v.boolean() }));

export type PartyEvent = EventOf<typeof partyEvents>;

export function partyLayer<Table extends Party>(): Layer<Table, PartyEvent> {
  return {
    ...partyEvents,
    evolve: (table, { on }) => ({ ...table, partyOpted: on }),
    footprint: ({ on }) => [sets('party opted', on)],
    tell: ({ on }) =>
      on ? 'The whole party takes up heroquesting.' : 'Nobody else is asked to roll WILL. Those who have it keep it.',
  };
}
