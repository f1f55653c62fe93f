import type { HeroTable } from '#games/rqg/heroquest/define.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';

export type ActiveHero = ActiveCharacter<HeroSheet, HeroTable>;

export const useHero: () => ActiveHero = useActiveCharacter;
