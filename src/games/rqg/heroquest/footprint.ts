import type { Access } from '#engine/footprint.ts';
import { adds, reads, sets } from '#engine/footprint.ts';
import { abilityKey, characteristicKey } from '../core/footprint.ts';
import type { OwnEvent } from './events.ts';
import { oppositeRune } from './runes.ts';
import { leastSpirit } from './spirit.ts';
import type { HeroSheet } from './state.ts';

const [WILL, SPIRIT, QUEST, CONCENTRATION, OPTED] = ['WILL', 'Spirit', 'quest', 'concentration', 'heroquests'];
const masteryKey = (rune: string): string => `mastery ${rune}`;

/** Opposite Runes share 100%. */
const besideOpposite = (rune: string): Access[] =>
  [oppositeRune(rune) ?? []].flat().map((other) => reads(masteryKey(other)));

export const heroFootprint = (event: OwnEvent, sheet: HeroSheet): Access[] => [
  ...(event.type === 'hero.opted' ? [] : [reads(OPTED)]),
  ...ownFootprint(event, sheet),
];

function ownFootprint(event: OwnEvent, { hero, abilities, characteristics }: HeroSheet): Access[] {
  switch (event.type) {
    case 'hero.opted':
      return [sets(OPTED, event.on)];
    case 'hero.will-set':
      return [sets(WILL, event.to), adds(SPIRIT)];
    case 'hero.will-changed':
      return [adds(WILL, hero.will + event.by >= 0), reads(SPIRIT)];
    case 'hero.acknowledged':
      return [sets('god')];
    case 'hero.divinity-set':
      return [sets('divinity', event.on)];
    case 'hero.spirit-set':
      return [sets(SPIRIT, event.to), reads(WILL)];
    case 'hero.spirit-changed':
      return [adds(SPIRIT, event.cause === 'spent' && hero.spirit + event.by >= leastSpirit(hero))];
    case 'hero.love-set':
      return [sets('love', event.on), sets(SPIRIT, event)];
    case 'hero.pow-changed':
      return [adds(characteristicKey('POW'), (characteristics.POW ?? event.from) + event.by >= 0)];
    case 'hero.quest-began':
    case 'hero.stakes-set':
    case 'hero.quest-ended':
      return [sets(QUEST), sets(SPIRIT)];
    case 'hero.mastery-granted':
      return [adds(masteryKey(event.rune)), reads(masteryKey(event.rune)), ...besideOpposite(event.rune)];
    case 'hero.baseline-lowered':
    case 'hero.mastery-changed':
      return [sets(masteryKey(event.rune)), ...besideOpposite(event.rune)];
    case 'hero.mastery-set':
      return [sets(masteryKey(event.rune), event.to), ...besideOpposite(event.rune)];
    case 'hero.rune-twisted':
      return [sets(`twist ${event.rune}`, event.on), adds(masteryKey(event.rune))];
    case 'hero.concentration-set':
      return [sets(CONCENTRATION, event.on === undefined ? 'none' : undefined)];
    case 'hero.marks-held':
      return [adds(CONCENTRATION)];
    case 'hero.trait-set':
      return [sets(`trait ${event.rune} ${event.scene}`, event.hold)];
    case 'hero.noted':
    case 'hero.note-removed':
      return [sets(`mark ${event.note.id}`, event)];
    case 'hero.pact-made':
      // The partner's half holds this sheet's skills as they stood.
      return [
        sets(`pact ${event.pact.id}`),
        ...(event.pact.share ? [...abilities.keys()].map((name) => reads(abilityKey(name))) : []),
      ];
    case 'hero.pact-broken':
      return [sets(`pact ${event.id}`)];
    case 'hero.lesson-found':
      return [sets(`lesson ${event.lesson.id}`)];
    case 'hero.lesson-studied':
      return [adds(`lesson ${event.id}`)];
    case 'hero.lesson-removed':
      return [sets(`lesson ${event.id}`, 'gone')];
    case 'hero.defended':
    case 'hero.spirit-combat-ended':
      return [adds('the scene’s struggles')];
    case 'hero.rolled':
    case 'hero.contest-settled':
    case 'hero.argued':
    case 'hero.foe-drained':
      return [];
  }
}
