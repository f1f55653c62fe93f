import { say } from '#engine/message.ts';
import { capitalised, listed } from '#engine/words.ts';
import type { EventNamed, OwnEvent, Pact } from './events.ts';
import { times } from './multiple.ts';
import { HERO } from './phrases.ts';
import { nameMastery } from './runes.ts';
import type { Stakes } from './state.ts';
import { stakesTerms } from './will.ts';

function tellChange(name: string, from: number, by: number, unit = ''): string {
  return `${name} ${by < 0 ? 'lost' : 'gained'} ${Math.abs(by)}, from ${from}${unit} to ${from + by}${unit}`;
}

function tellSet(name: string, from: number | undefined, to: number): string {
  return from === undefined ? `${name} is ${to}.` : `${name} went from ${from} to ${to}.`;
}

function tellSpirit({ from, by, cause }: EventNamed<'hero.spirit-changed'>): string {
  const change = tellChange('Spirit', from, by);
  if (cause !== 'spent') return `${capitalised(cause)}: ${change}.`;
  return from + by > 0 ? `${change}.` : `${change}, and is broken.`;
}

export function describeStakes(stakes: Stakes): string {
  const terms = stakesTerms(stakes).map(({ label, value }) => `+${value} for ${label.toLowerCase()}`);
  return terms.length > 0 ? `On this quest, WILL gets ${listed(terms)}.` : 'The stakes add nothing to WILL.';
}

export function namePact({ kind, partner }: Pick<Pact, 'kind' | 'partner'>): string {
  return say(HERO.pact(kind, partner));
}

function tellConcentration({ on, from }: EventNamed<'hero.concentration-set'>): string {
  return on ? `Concentrating on: ${say(on)}.` : `No longer concentrating on: ${say(from)}.`;
}

const tellMultiple = (multiple: string): string =>
  multiple === 'none' ? 'had no chance at all' : `scores ${times(multiple)}`;

function tellPact({ pact, raises = [] }: EventNamed<'hero.pact-made'>): string {
  const rises = raises.map(({ name, from, to }) => `${say(name)} from ${from}% to ${to}%`);
  return `Sealed a ${namePact(pact)}.${rises.length > 0 ? ` While it lasts, it raises ${listed(rises)}.` : ''}`;
}

const HOLDS = { free: 'has no hold this time', compelled: 'takes hold', defied: 'is defied, at half WILL' };

export function tellHero(event: OwnEvent): string {
  switch (event.type) {
    case 'hero.opted':
      return event.on ? 'Took up heroquesting.' : 'Set heroquesting aside.';
    case 'hero.will-set':
      if (event.bonus === undefined) return tellSet('WILL', event.from, event.to);
      return `Rolled ${event.to - event.bonus} on 3D6 and added ${event.bonus}, for a WILL of ${event.to}.`;
    case 'hero.will-changed':
      return `${tellChange('WILL', event.from, event.by)}${event.reason && ` (${say(event.reason)})`}.`;
    case 'hero.acknowledged':
      return `Met ${event.god}, and is now a Hero.`;
    case 'hero.divinity-set':
      return event.on ? 'Counts as a god, whose Runes can be Aspects.' : 'Counts as a mortal.';
    case 'hero.spirit-set':
      return tellSet('Spirit', event.from, event.to);
    case 'hero.spirit-changed':
      return tellSpirit(event);
    case 'hero.love-set':
      return event.on ? 'Love holds Spirit at 1 or more.' : 'Love no longer holds Spirit up.';
    case 'hero.pow-changed':
      return `${tellChange('POW', event.from, event.by)}.`;
    case 'hero.quest-began':
      return `Set out on ${event.quest.name}.${stakesTerms(event).length > 0 ? ` ${describeStakes(event)}` : ''}`;
    case 'hero.stakes-set':
      return describeStakes(event);
    case 'hero.quest-ended':
      return `${event.name} is over. Won: ${event.won.map((each) => say(each)).join('; ') || 'nothing'}. Lost: ${event.lost.map((each) => say(each)).join('; ') || 'nothing'}.`;
    case 'hero.mastery-granted':
      return `${nameMastery(event.rune)} is at least ${event.rating}% (${say(event.reason)}).`;
    case 'hero.baseline-lowered':
      return `${nameMastery(event.rune)} starts from ${event.rating}% (${say(event.reason)}).`;
    case 'hero.mastery-set':
      return `${nameMastery(event.rune)} went from ${event.from}% to ${event.to}% (${say(event.reason)}).`;
    case 'hero.mastery-changed':
      return `${tellChange(nameMastery(event.rune), event.from, event.by, '%')} (${say(event.reason)}).`;
    case 'hero.rune-twisted':
      return `${event.rune} is ${event.on ? 'now' : 'no longer'} twisted by Chaos.`;
    case 'hero.rolled':
      return `${say(event.roll)} ${tellMultiple(event.multiple)}.`;
    case 'hero.concentration-set':
      return tellConcentration(event);
    case 'hero.defended':
    case 'hero.marks-held':
      return '';
    case 'hero.spirit-combat-ended':
      if (!event.loser) return 'They broke off, and nobody won.';
      return event.winner
        ? `${event.winner} won: ${event.loser} has no magic points left.`
        : 'Neither has a magic point to fight with, so nobody won.';
    case 'hero.contest-settled':
      return `${say(event.changed ? HERO.prevailed : HERO.heldOut(listed(event.held)))}.`;
    case 'hero.trait-set':
      return `The ${event.rune} trait ${HOLDS[event.hold]}.`;
    case 'hero.argued':
      return `The argument with ${event.with} ${event.over ? 'ended as' : 'is now'} ${event.stage}.`;
    case 'hero.foe-drained':
      return `${event.name}: ${tellChange('Magic points', event.from, -event.by)}.`;
    case 'hero.noted':
      // The app's own marks are whole sentences, but what someone typed is only the name of a thing.
      if (event.note.kind === 'prize' && typeof event.note.text === 'string') return `Won: ${event.note.text}.`;
      return `${say(HERO.mark(event.note.kind, event.note.text))}.`;
    case 'hero.note-removed':
      return `Over and done with: ${say(event.note.text)}.`;
    case 'hero.pact-made':
      return tellPact(event);
    case 'hero.pact-broken':
      return `The pact with ${event.partner} is broken.`;
    case 'hero.lesson-found':
      return `${event.lesson.source} can teach ${event.lesson.left}% of ${event.lesson.skill}.`;
    case 'hero.lesson-studied':
      return `${event.source} has ${event.from > event.by ? `${event.from - event.by}%` : 'nothing'} of that left to teach.`;
    case 'hero.lesson-removed':
      return `Put aside a lesson of ${event.source}.`;
  }
}
