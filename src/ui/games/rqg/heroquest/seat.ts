import type { HeroEvent, HeroTable } from '#games/rqg/heroquest/rules.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveHero = ActiveCharacter<HeroSheet, HeroTable, HeroEvent>;

export const useHero: () => ActiveHero = useActiveCharacter;
