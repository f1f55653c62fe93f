import type { Description } from '#engine/game.ts';
import { labelledLines } from '#engine/words.ts';
import { masteryOf, notableRunes } from './mastery.ts';
import type { HeroSheet } from './state.ts';
import { willOf } from './will.ts';

export function describeHero({ hero }: HeroSheet): Description | undefined {
  if (!hero.opted) return undefined;
  const masteries = notableRunes(hero).map((rune) => [rune, masteryOf(hero, rune).rating] as const);
  const pacts = [...hero.pacts.values()].map(({ partner }) => partner);
  const [will, spirit, quest] = [willOf(hero), hero.spirit, hero.quest?.name];
  const lists = labelledLines([
    ['Rune masteries', masteries.map(([rune, rating]) => `${rune} ${rating}%`)],
    ['Pacts', pacts],
    ['On a quest', quest ? [quest] : []],
  ]);
  return {
    text: [`WILL ${will}  Spirit ${spirit}`, ...lists].join('\n'),
    facts: { hero: { will, spirit, masteries: Object.fromEntries(masteries), pacts, quest } },
  };
}
