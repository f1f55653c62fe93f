import * as v from 'valibot';
import { type EventOf, event, family, integer, upcast } from '#engine/events.ts';
import { message, say } from '#engine/message.ts';
import { RANKS } from '../core/particulars.ts';

export const NOTE_KINDS = ['obsession', 'formula', 'prize', 'loss', 'curse', 'change'] as const;
const FATES = ['destroyed', 'dead', 'imprisoned', 'enslaved', 'corrupted', 'turned', 'maimed'] as const;
export type Fate = (typeof FATES)[number];
const PACT_KINDS = ['word', 'power', 'soul'] as const;
export const EXTENTS = ['limited', 'greater', 'whole'] as const;

const text = v.string();
const texts = v.array(text);
const rune = v.string();

/** A loss that was typed has the one that its words open on. */
const OPENINGS: readonly (readonly [string, Fate])[] = [
  ['Destroyed', 'destroyed'],
  ['Died', 'dead'],
  ['Imprisoned', 'imprisoned'],
  ['Enslaved', 'enslaved'],
  ['Corrupted', 'corrupted'],
  ['Maimed', 'maimed'],
];

/** Something that a hero carries: an obsession, a formula, a prize, a loss, a curse, or a change willed for good. */
const note = v.object({
  id: text,
  kind: v.picklist(NOTE_KINDS),
  text: message,
  fate: v.optional(v.picklist(FATES)),
  /** The Chaos mastery that a corruption forced on its victim. */
  amount: v.optional(integer),
});

export function withFate(typed: Note): Note {
  const fate = typed.fate ?? OPENINGS.find(([word]) => typed.kind === 'loss' && say(typed.text).startsWith(word))?.[1];
  return fate ? { ...typed, fate } : typed;
}

/** A mark that lasts only as long as a concentration. With no `character`, it is on the hero's own sheet. */
const held = v.object({ character: v.optional(text), note });

/** What a partner gave to a Soul Pact, as it stood that day, so that this thread replays without theirs. */
const share = v.object({
  extent: v.picklist(EXTENTS),
  /** The partner's WILL, and how much of it joins in a task that both agree on. */
  will: integer,
  lends: integer,
  masteries: v.array(v.object({ rune, rating: integer })),
  formulas: texts,
  skills: v.optional(v.array(v.object({ name: text, rating: integer }))),
});

export const pact = v.object({
  id: text,
  kind: v.picklist(PACT_KINDS),
  partner: text,
  /** The partner's thread, if it has a sheet. */
  character: v.optional(text),
  terms: text,
  share: v.optional(share),
});

/** What a source of knowledge can still teach of one skill, in points of the skill's rating. */
const lesson = v.object({ id: text, source: text, skill: text, rune, left: integer });

const stakes = { interest: integer, people: integer };

export const quest = v.object({
  id: text,
  name: text,
  goal: text,
  myth: text,
  withinTime: v.boolean(),
  company: texts,
});

const spiritCause = v.picklist(['spent', 'success', 'hope', 'responsibility', 'hate']);

// `from` is the value that the writer saw. Only history reads it.
export const heroEvents = family(
  event('hero.opted', { on: v.boolean() }),
  event('hero.will-set', {
    from: v.optional(integer),
    to: integer,
    rank: v.optional(v.picklist(RANKS)),
    /** What was added to the 3D6, if it was rolled. */
    bonus: v.optional(integer),
  }),
  event('hero.will-changed', { from: integer, by: integer, reason: message }),
  event('hero.acknowledged', { god: text }),
  event('hero.divinity-set', { on: v.boolean() }),
  event('hero.spirit-set', { from: v.optional(integer), to: integer }),
  event('hero.spirit-changed', { from: integer, by: integer, cause: spiritCause }),
  event('hero.love-set', { on: v.boolean() }),
  event('hero.pow-changed', { from: integer, by: integer }),
  event('hero.quest-began', { quest, ...stakes }),
  event('hero.stakes-set', stakes),
  event('hero.quest-ended', { id: text, name: text, won: v.array(message), lost: v.array(message) }),
  event('hero.mastery-granted', { rune, rating: integer, reason: message }),
  event('hero.baseline-lowered', { rune, rating: integer, reason: message }),
  event('hero.mastery-set', { rune, from: integer, to: integer, reason: message }),
  event('hero.mastery-changed', { rune, from: integer, by: integer, reason: message }),
  event('hero.rune-twisted', { rune, on: v.boolean() }),
  event('hero.rolled', { roll: message, multiple: text }),
  event('hero.concentration-set', { on: v.optional(message), from: v.optional(message) }),
  event('hero.marks-held', { marks: v.array(held) }),
  event('hero.spirit-combat-ended', {
    scene: integer,
    winner: v.optional(text),
    loser: v.optional(text),
    isBeaten: v.boolean(),
  }),
  event('hero.defended', { against: text, scene: integer }),
  event('hero.contest-settled', { changed: v.boolean(), held: texts }),
  event('hero.trait-set', { rune, scene: integer, hold: v.picklist(['free', 'compelled', 'defied']) }),
  event('hero.argued', { with: text, stage: text, over: v.boolean() }),
  event('hero.foe-drained', { name: text, from: integer, by: integer }),
  event('hero.noted', { note }, { earlier: [upcast({ note }, (old) => ({ note: withFate(old.note) }))] }),
  event('hero.note-removed', { note }),
  event('hero.pact-made', {
    pact,
    raises: v.optional(v.array(v.object({ name: message, from: integer, to: integer }))),
  }),
  event('hero.pact-broken', { id: text, partner: text }),
  event('hero.lesson-found', { lesson }),
  event('hero.lesson-studied', { id: text, source: text, from: integer, by: integer }),
  event('hero.lesson-removed', { id: text, source: text }),
);

export type OwnEvent = EventOf<typeof heroEvents>;
export type Note = v.InferOutput<typeof note>;
export type HeldMark = v.InferOutput<typeof held>;
export type Share = v.InferOutput<typeof share>;
export type Pact = v.InferOutput<typeof pact>;
export type Lesson = v.InferOutput<typeof lesson>;
export type Quest = v.InferOutput<typeof quest>;
export type SpiritCause = v.InferOutput<typeof spiritCause>;
export type EventNamed<Type extends OwnEvent['type']> = Extract<OwnEvent, { type: Type }>;
