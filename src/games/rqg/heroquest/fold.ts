import { mapValues, rekeyed, withEntry, withoutEntry } from '#engine/collections.ts';
import { idOf, type Message } from '#engine/message.ts';
import { chaosOf } from '../chaos/corruption.ts';
import type { ChaosSheetEvent } from '../chaos/define.ts';
import type { EventNamed, Note, OwnEvent } from './events.ts';
import { masteryAfter } from './mastery.ts';
import { lentSkillsOf } from './pacts.ts';
import { MARKS } from './phrases.ts';
import { fullSpirit, leastSpirit } from './spirit.ts';
import type { Hero, HeroSheet, Mastery } from './state.ts';
import { willOf } from './will.ts';

function withSpirit(hero: Hero, wanted: number): Hero {
  const spirit = Math.min(Math.max(leastSpirit(hero), wanted), fullSpirit(hero));
  return { ...hero, spirit, wasBroken: spirit === 0 || (hero.wasBroken && spirit < fullSpirit(hero)) };
}

const withinFull = (hero: Hero): Hero => (hero.spirit > fullSpirit(hero) ? withSpirit(hero, hero.spirit) : hero);

function withSpiritChange(hero: Hero, { by, cause }: EventNamed<'hero.spirit-changed'>): Hero {
  const starting = cause === 'responsibility' || cause === 'hate' ? { [cause]: hero[cause] + by } : {};
  return withSpirit({ ...hero, ...starting, wasBroken: hero.wasBroken && cause !== 'success' }, hero.spirit + by);
}

function withMastery(hero: Hero, rune: string, change: Mastery): Hero {
  return { ...hero, masteries: withEntry(hero.masteries, rune, { ...hero.masteries.get(rune), ...change }) };
}

function withRating(hero: Hero, rune: string, rating: number, reason: Message): Hero {
  return withMastery(hero, rune, { floor: { rating: Math.max(0, rating), reason }, grant: undefined });
}

/** WILL that is first found in mid-quest was there all along, so it is no gain. */
function withKnownWill(hero: Hero, will: number): Hero {
  const { quest } = hero;
  if (!quest || quest.before.hero.will > 0) return hero;
  return { ...hero, quest: { ...quest, before: { ...quest.before, hero: { ...quest.before.hero, will } } } };
}

const ORIGINS = ['birth', 'foreign', 'rank'].map((reason) => `hero.reason.${reason}`);

/** A hero's race and rank were theirs before the quest, whenever they are entered. Only becoming a Hero is won. */
function isOrigin(event: OwnEvent): boolean {
  if (event.type !== 'hero.mastery-granted' && event.type !== 'hero.baseline-lowered') return false;
  const { reason } = event;
  if (typeof reason === 'string' || !ORIGINS.includes(reason.id)) return false;
  return reason.with?.[0] !== 'hero' && reason.with?.[0] !== 'major-hero';
}

function withOrigins(hero: Hero, event: OwnEvent): Hero {
  if (event.type === 'hero.mastery-set' && idOf(event.reason) === 'hero.reason.typed')
    return { ...hero, hasOrigins: true };
  if (!isOrigin(event)) return hero;
  const { quest } = hero;
  return { ...hero, hasOrigins: true, quest: quest && { ...quest, before: evolveHero(quest.before, event) } };
}

function evolve(sheet: HeroSheet, event: OwnEvent): Hero {
  const { hero } = sheet;
  switch (event.type) {
    case 'hero.opted':
      return { ...hero, opted: event.on, optedOut: !event.on };
    case 'hero.will-set':
      return withinFull({ ...withKnownWill(hero, event.to), will: event.to, rank: event.rank ?? hero.rank });
    case 'hero.will-changed':
      return withinFull({ ...hero, will: Math.max(0, hero.will + event.by) });
    case 'hero.acknowledged':
      return { ...hero, god: event.god, rank: 'hero' };
    case 'hero.divinity-set':
      return { ...hero, divine: event.on };
    case 'hero.spirit-set':
      return withSpirit(hero, event.to);
    case 'hero.spirit-changed':
      return withSpiritChange(hero, event);
    case 'hero.love-set':
      return withSpirit({ ...hero, love: event.on }, hero.spirit);
    case 'hero.quest-began': {
      const before = { ...sheet, hero: { ...hero, quest: undefined } };
      const questing = { ...hero, quest: { ...event.quest, interest: event.interest, people: event.people, before } };
      return withSpirit(questing, fullSpirit(questing));
    }
    case 'hero.stakes-set': {
      const next = { ...hero, quest: hero.quest && { ...hero.quest, interest: event.interest, people: event.people } };
      return withSpirit(next, hero.spirit + willOf(next) - willOf(hero));
    }
    case 'hero.quest-ended': {
      const pastQuests = [...hero.pastQuests, event];
      return withinFull({ ...hero, pastQuests, quest: undefined, responsibility: 0, hate: 0, love: false });
    }
    case 'hero.mastery-granted': {
      const { rune, rating, reason } = event;
      const isBest = rating > (hero.masteries.get(rune)?.grant?.rating ?? 0);
      return isBest ? withMastery(hero, rune, { grant: { rating, reason } }) : hero;
    }
    case 'hero.baseline-lowered':
      return withMastery(hero, event.rune, { floor: { rating: event.rating, reason: event.reason } });
    case 'hero.mastery-set':
      return withRating(hero, event.rune, event.to, event.reason);
    case 'hero.mastery-changed':
      return withRating(hero, event.rune, masteryAfter(hero, event.rune, event.by), event.reason);
    case 'hero.rune-twisted':
      return withMastery(hero, event.rune, { twisted: event.on });
    case 'hero.concentration-set':
      return { ...hero, concentration: event.on, held: [] };
    case 'hero.marks-held':
      return { ...hero, held: [...hero.held, ...event.marks] };
    case 'hero.spirit-combat-ended':
      return event.isBeaten ? { ...hero, beatenIn: event.scene } : hero;
    case 'hero.defended':
      return { ...hero, defences: withEntry(hero.defences, event.against, event.scene) };
    case 'hero.trait-set':
      return { ...hero, traits: withEntry(hero.traits, event.rune, event) };
    case 'hero.noted':
      return { ...hero, notes: withEntry(hero.notes, event.note.id, event.note) };
    case 'hero.note-removed':
      return { ...hero, notes: withoutEntry(hero.notes, event.note.id) };
    case 'hero.pact-made':
      return { ...hero, pacts: withEntry(hero.pacts, event.pact.id, event.pact) };
    case 'hero.pact-broken':
      return { ...hero, pacts: withoutEntry(hero.pacts, event.id) };
    case 'hero.lesson-found':
      return { ...hero, lessons: withEntry(hero.lessons, event.lesson.id, event.lesson) };
    case 'hero.lesson-studied': {
      const lesson = hero.lessons.get(event.id);
      if (!lesson) return hero;
      const left = Math.max(0, lesson.left - event.by);
      return { ...hero, lessons: withEntry(hero.lessons, event.id, { ...lesson, left }) };
    }
    case 'hero.lesson-removed':
      return { ...hero, lessons: withoutEntry(hero.lessons, event.id) };
    case 'hero.pow-changed':
    case 'hero.rolled':
    case 'hero.contest-settled':
    case 'hero.argued':
    case 'hero.foe-drained':
      return hero;
  }
}

export function evolveHero(sheet: HeroSheet, event: OwnEvent): HeroSheet {
  if (event.type !== 'hero.pow-changed') {
    const hero = withOrigins(evolve(sheet, event), event);
    return { ...sheet, hero, lentSkills: hero.pacts === sheet.hero.pacts ? sheet.lentSkills : lentSkillsOf(hero) };
  }
  const { POW = event.from } = sheet.characteristics;
  return { ...sheet, characteristics: { ...sheet.characteristics, POW: Math.max(0, POW + event.by) } };
}

/** A skill that is first written down in mid-quest was there all along, so only what follows is a gain. */
function withKnownSkill(sheet: HeroSheet, name: string): HeroSheet {
  const [{ quest }, skill] = [sheet.hero, sheet.abilities.get(name)];
  if (!quest || !skill || quest.before.abilities.has(name)) return sheet;
  const before = { ...quest.before, abilities: withEntry(quest.before.abilities, name, skill) };
  return { ...sheet, hero: { ...sheet.hero, quest: { ...quest, before } } };
}

function withSkillRenamed({ lessons, quest, ...hero }: Hero, from: string, to: string): Hero {
  return {
    ...hero,
    lessons: mapValues(lessons, (lesson) => (lesson.skill === from ? { ...lesson, skill: to } : lesson)),
    quest: quest && { ...quest, before: { ...quest.before, abilities: rekeyed(quest.before.abilities, from, to) } },
  };
}

/** The Chaos Rune waking in a corrupted hero is the turning that was coming. */
function turned(note: Note): Note {
  return note.fate === 'corrupted' ? { ...note, fate: 'turned', text: MARKS.turned } : note;
}

export function followSheet(sheet: HeroSheet, event: ChaosSheetEvent): HeroSheet {
  if (event.type === 'rqg.ability-renamed')
    return { ...sheet, hero: withSkillRenamed(sheet.hero, event.from, event.to) };
  if (event.type === 'chaos.awakened' && chaosOf(sheet) === 0)
    return { ...sheet, hero: { ...sheet.hero, notes: mapValues(sheet.hero.notes, turned) } };
  if (event.type === 'rqg.skill-set' || event.type === 'rqg.skill-built') return withKnownSkill(sheet, event.ability);
  if (event.type !== 'character.moved') return sheet;
  // Another table counts its scenes afresh.
  return { ...sheet, hero: { ...sheet.hero, traits: new Map(), defences: new Map(), beatenIn: undefined } };
}

export function claimHero(event: OwnEvent): string | undefined {
  if (event.type === 'hero.quest-ended') return `quest ${event.id}`;
  if (event.type === 'hero.pact-broken') return `pact ${event.id}`;
  return event.type === 'hero.lesson-studied' ? `lesson ${event.id} ${event.from}` : undefined;
}
