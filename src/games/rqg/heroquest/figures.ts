import { work } from '#dice/working.ts';
import { type Figure, type Figures, inWords, type Reading } from '#engine/figures.ts';
import { say } from '#engine/message.ts';
import { listed } from '#engine/words.ts';
import { masteryOf, runesOf } from './mastery.ts';
import { nameMastery } from './runes.ts';
import { fullSpirit } from './spirit.ts';
import { type HeroSheet, isHeroquester } from './state.ts';
import { willOf, willTerms } from './will.ts';
import { namePact } from './wording.ts';

type HeroFigure = Figure<HeroSheet>;

function ofHero(name: string, read: (hero: HeroSheet['hero']) => Reading): HeroFigure {
  return { name, read: (sheet) => (isHeroquester(sheet) ? read(sheet.hero) : undefined) };
}

export const WILL: HeroFigure = {
  ...ofHero('WILL', (hero) => (hero.will > 0 ? willOf(hero) : undefined)),
  working: ({ sheet }) => work(willTerms(sheet.hero)),
};
export const SPIRIT = ofHero('Spirit', ({ will, spirit }) => (will > 0 ? spirit : undefined));
export const FULL_SPIRIT = ofHero('Full Spirit', (hero) => (hero.will > 0 ? fullSpirit(hero) : undefined));
export const PACTS = ofHero('Pacts', ({ pacts }) => inWords(pacts, namePact));
export const LESSONS = ofHero('Left to learn', ({ lessons }) =>
  inWords(lessons, ({ skill, left }) => `${skill} ${left}%`),
);

/** Everyone has the baseline, so taking up heroquests changes none. */
export function masteryFigure(rune: string): HeroFigure {
  return { name: nameMastery(rune), unit: '%', read: ({ hero }) => masteryOf(hero, rune).rating };
}

function heroFigures({ hero }: HeroSheet): HeroFigure[] {
  return [
    WILL,
    SPIRIT,
    FULL_SPIRIT,
    ...runesOf(hero).map(masteryFigure),
    ofHero('Quest', ({ quest }) => quest?.name),
    ofHero('Quests finished', ({ pastQuests }) => listed(pastQuests.map(({ name }) => name)) || undefined),
    PACTS,
    LESSONS,
    ofHero('Marks', ({ notes }) => inWords(notes, ({ text }) => say(text))),
  ];
}

export const heroquestFigures: Figures<HeroSheet> = {
  on: (sheet) => (isHeroquester(sheet) ? heroFigures(sheet) : []),
  charts: (sheet) => (isHeroquester(sheet) ? [{ title: 'WILL and Spirit', figures: [WILL, SPIRIT] }] : []),
};
