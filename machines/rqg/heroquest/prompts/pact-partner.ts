import * as v from 'valibot';
import { isAfar } from '#engine/companions.ts';
import type { Refusal } from '#engine/procedure.ts';
import type { HeroWorld } from '#games/rqg/heroquest/define.ts';
import type { Pact } from '#games/rqg/heroquest/events.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';
import { type Foe, standIn } from './foes.ts';

export const pactInput = v.object({ pact: v.string() });
export type PactInput = v.InferOutput<typeof pactInput>;

interface About {
  readonly sheet: HeroSheet;
  readonly input: PactInput;
}

/** The pact may be broken from its other end while a run is parked. */
export function pactOf({ sheet, input }: About): Pact {
  return sheet.hero.pacts.get(input.pact) ?? { id: input.pact, kind: 'word', partner: 'a former partner', terms: '' };
}

export function unlessPactStands({ sheet, input }: About): Refusal | undefined {
  return sheet.hero.pacts.has(input.pact) ? undefined : { reason: 'That pact no longer stands.', firm: true };
}

export const eachPact = ({ sheet }: HeroWorld): PactInput[] => [...sheet.hero.pacts.keys()].map((pact) => ({ pact }));

/** The partner as a foe, who resists with bare WILL. One on another phone is asked, or rolled for from what the pact knows. */
export function partnerOf(world: HeroWorld, { character, partner, share }: Pact): Foe {
  if (character && world.others.has(character)) return { id: character };
  const asked = isAfar(world, character) && { character, remote: partner };
  return { id: 'partner', standIn: standIn(world, partner, share?.will ?? 0), ...asked };
}
