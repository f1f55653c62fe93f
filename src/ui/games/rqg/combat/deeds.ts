import { sum } from '#dice/dice.ts';
import type { Fight } from '#engine/fight.ts';
import type { CombatEvent } from '#games/rqg/combat/events.ts';
import { type MeleeEvent, recount } from '#games/rqg/combat/fight.ts';
import { tellCombat } from '#games/rqg/combat/wording.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { spellCastIn } from '#machines/rqg/magic/casting.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { standingIn, stepOf } from '#play/step.ts';

/** One act in a fight: what everyone saw of it, and what more this phone knows from the sheets that it holds. */
export interface Deed {
  readonly seen: string;
  readonly known: string;
}

function tellStopping(event: CombatEvent): string {
  if (event.type === 'combat.parried' || event.type === 'combat.weapon-worn') return tellCombat(event);
  const armour =
    event.type === 'combat.struck' && Math.min(event.damage, sum(event.armour?.map(({ value }) => value) ?? []));
  return armour ? `Armour stopped ${armour}.` : '';
}

function deedOf(library: OpenThreads, { commit }: Entry, event: MeleeEvent, nameOf: (id: string) => string): Deed[] {
  const thread = 'fighter' in event ? library.characters.get(event.fighter) : undefined;
  const own = thread ? standingIn(thread, commit.run ?? '') : [];
  const spell = event.type === 'melee.spell-cast' && own[0] ? spellCastIn(stepOf(own[0])) : undefined;
  const seen = recount(event, nameOf, spell);
  const events = own.flatMap((entry) => entry.events);
  const known =
    event.type === 'melee.blow-landed'
      ? (events as CombatEvent[]).map(tellStopping)
      : events
          .filter(({ type }) => type === 'magic.came-to-nothing')
          .map((each) => library.modelOf(thread?.id ?? '').tell(each));
  return seen ? [{ seen, known: known.filter(Boolean).join(' ') }] : [];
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
