import { work } from '#dice/working.ts';
import { type Figure, type Figures, inWords, type Reading } from '#engine/figures.ts';
import { say } from '#engine/message.ts';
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
  ...ofHero('WILL', (hero) => willOf(hero) || undefined),
  working: ({ sheet }) => work(willTerms(sheet.hero)),
};
export const SPIRIT = ofHero('Spirit', ({ spirit }) => spirit);
export const FULL_SPIRIT = ofHero('Full Spirit', fullSpirit);
export const PACTS = ofHero('Pacts', ({ pacts }) => inWords(pacts, namePact));
export const LESSONS = ofHero('Left to learn', ({ lessons }) =>
  inWords(lessons, ({ skill, left }) => `${skill} ${left}%`),
);

export function masteryFigure(rune: string): HeroFigure {
  return { ...ofHero(nameMastery(rune), (hero) => masteryOf(hero, rune).rating), unit: '%' };
}

function heroFigures({ hero }: HeroSheet): HeroFigure[] {
  return [
    WILL,
    SPIRIT,
    FULL_SPIRIT,
    ...runesOf(hero).map(masteryFigure),
    ofHero('Quest', ({ quest }) => quest?.name),
    PACTS,
    LESSONS,
    ofHero('Marks', ({ notes }) => inWords(notes, ({ text }) => say(text))),
  ];
}

export const heroquestFigures: Figures<HeroSheet> = {
  on: (sheet) => (isHeroquester(sheet) ? heroFigures(sheet) : []),
  charts: (sheet) => (isHeroquester(sheet) ? [{ title: 'WILL and Spirit', figures: [WILL, SPIRIT] }] : []),
};
