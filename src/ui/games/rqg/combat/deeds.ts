import type { Fight } from '#engine/fight.ts';
import { type MeleeEvent, recount } from '#games/rqg/combat/fight.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { standingIn, stepOf } from '#play/step.ts';

const OF_A_BLOW = ['combat.parried', 'combat.weapon-worn', 'combat.struck'];

/** One act in a fight: what everyone saw of it, and what more this phone knows from the sheets that it holds. */
export interface Deed {
  readonly seen: string;
  readonly known: string;
}

function deedOf(library: OpenThreads, { commit }: Entry, event: MeleeEvent, nameOf: (id: string) => string): Deed[] {
  const thread = 'fighter' in event ? library.characters.get(event.fighter) : undefined;
  const own = thread ? standingIn(thread, commit.run ?? '') : [];
  const seen = recount(event, nameOf, own[0] && stepOf(own[0])?.title);
  const isKnown = (type: string): boolean =>
    event.type === 'melee.spell-cast'
      ? type === 'magic.came-to-nothing'
      : event.type === 'melee.blow-landed' && OF_A_BLOW.includes(type);
  const known = own.flatMap(({ events }) => events).filter(({ type }) => isKnown(type));
  return seen ? [{ seen, known: known.map((each) => library.modelOf(thread?.id ?? '').tell(each)).join(' ') }] : [];
}

/** What happened in one round of a fight. */
export function storyOf(
  library: OpenThreads,
  fight: Thread<Fight> | undefined,
  round: number,
  nameOf: (id: string) => string,
): Deed[] {
  if (!fight) return [];
  return fight.entries.flatMap((entry) =>
    (fight.eventsOf(entry) as MeleeEvent[])
      .filter((event) => 'round' in event && event.round === round)
      .flatMap((event) => deedOf(library, entry, event, nameOf)),
  );
}
