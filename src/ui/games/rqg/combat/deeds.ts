import type { Fight } from '#engine/fight.ts';
import { type MeleeEvent, recount } from '#games/rqg/combat/fight.ts';
import type { Thread } from '#log/thread.ts';

/** What happened in one round of a fight, a line for each attack and each blow. */
export function storyOf(fight: Thread<Fight> | undefined, round: number, nameOf: (id: string) => string): string[] {
  const events = (fight?.entries.flatMap((entry) => fight.eventsOf(entry)) ?? []) as MeleeEvent[];
  return events.flatMap((event) => ('round' in event && event.round === round && recount(event, nameOf)) || []);
}
