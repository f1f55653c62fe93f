import type { Description } from '#engine/rules.ts';
import { labelledLines } from '#engine/words.ts';
import { describe as describeAdventurer } from '../describe.ts';
import { masteryOf, notableRunes } from './mastery.ts';
import type { HeroSheet } from './state.ts';
import { willOf } from './will.ts';

export function describe(sheet: HeroSheet): Description {
  const adventurer = describeAdventurer(sheet);
  const { hero } = sheet;
  if (!hero.opted) return adventurer;
  const masteries = notableRunes(hero).map((rune) => [rune, masteryOf(hero, rune).rating] as const);
  const pacts = [...hero.pacts.values()].map(({ partner }) => partner);
  const [will, spirit, quest] = [willOf(hero), hero.spirit, hero.quest?.name];
  const lists = labelledLines([
    ['Rune masteries', masteries.map(([rune, rating]) => `${rune} ${rating}%`)],
    ['Pacts', pacts],
    ['On a quest', quest ? [quest] : []],
  ]);
  return {
    text: [adventurer.text, `WILL ${will}  Spirit ${spirit}`, ...lists].join('\n'),
    facts: { ...adventurer.facts, hero: { will, spirit, masteries: Object.fromEntries(masteries), pacts, quest } },
  };
}
