import { aliasOf, companionOf } from '#engine/companions.ts';
import type { StationWorld } from './define.ts';
import { hasReached, type Journey, RESULTS, type Stop } from './journeys.ts';
import type { Plan } from './plans.ts';
import type { Station } from './station.ts';

/** The journey on which the owner is leading a party through one of its plans. */
export function journeyLed({ owner, table }: StationWorld, plan: string): Journey | undefined {
  return [...table.journeys.values()].find((journey) => journey.guide === owner && journey.plan === plan);
}

/** The journey that a hero is on. */
export const journeyOf = ({ sheet, table }: StationWorld): Journey | undefined =>
  table.journeys.get(sheet.hero.quest?.id ?? '');

/** The first that the party has yet to reach, so that a plan can still be changed on the way. */
export function nextStation(plan?: Plan, journey?: Journey): Station | undefined {
  return plan?.stations.find((station) => !journey || !hasReached(journey, station));
}

/** How each of the party has fared at a stop, under the name that this phone knows them by. */
export function describeResults(world: StationWorld, { party }: Journey, { results }: Stop): string {
  const nameOf = (id: string): string =>
    id === world.owner ? world.sheet.name : (companionOf(world, id)?.name ?? aliasOf(world, id));
  return party
    .map((id) => {
      const result = results.get(id);
      return `${nameOf(id)} ${result ? RESULTS[result] : 'has not faced it'}.`;
    })
    .join(' ');
}
