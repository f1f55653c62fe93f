import type { Message } from '#engine/message.ts';
import { chaosOf } from '../chaos/corruption.ts';
import { shift } from '../core/changes.ts';
import { restorePoints } from '../core/points.ts';
import { CHAOS } from '../core/runes.ts';
import type { Magnitude } from './attempt.ts';
import { changePow, drainMagicPoints, magicPointsOf, missingMagicPoints, noted, notesOf } from './body.ts';
import type { HeroEvent } from './define.ts';
import type { Fate, Note } from './events.ts';
import { BASELINE, changeMastery, ownMastery } from './mastery.ts';
import { MARKS, REASONS } from './phrases.ts';
import type { HeroSheet, Present } from './state.ts';

export interface Taking {
  readonly id: string;
  readonly victor: Present;
  /** Missing if the victim has no sheet. */
  readonly victim?: Present;
  /** What each may be called on the other's sheet. */
  readonly victorName: string;
  readonly victimName: string;
  readonly thing: string;
  readonly rune: string;
  readonly amount: number;
}

export interface Spoils {
  readonly victor: readonly HeroEvent[];
  readonly victim: readonly HeroEvent[];
}

export interface PrizeRoll {
  readonly title: string;
  /** Missing where the text gives none. */
  readonly magnitude?: Magnitude;
  readonly permanent?: boolean;
  /** The victim has no say in it. */
  readonly unopposed?: boolean;
  /** Unless it is made permanent, it lasts only while the victor concentrates. Any other roll is over at once. */
  readonly held?: boolean;
  gives?(taking: Taking): Spoils;
}

export interface Prize {
  readonly id: string;
  readonly label: string;
  /** The Runes that it works through. Missing, any may serve. */
  readonly runes?: readonly string[];
  /** What the gamemaster must name or set. */
  readonly thing?: string;
  readonly rune?: string;
  readonly amount?: { readonly label: string; readonly initial: number };
  /** How much of the amount the victim has to give. */
  most?(victim: Present, rune: string): number;
  /** How much of it the victor can hold. */
  room?(victor: Present): number;
  /** It gives Chaos or lifts it, which the table must not learn. */
  readonly isSecret?: boolean;
  /** What changes hands with no roll. */
  seizes?(taking: Taking): Spoils;
  readonly rolls: readonly PrizeRoll[];
}

/** A line on each sheet, and whatever else happens to the victim. */
function marked(
  { id, victim }: Taking,
  won: Message,
  lost: Pick<Note, 'text' | 'fate' | 'amount'>,
  more?: (victim: Present) => HeroEvent[],
): Spoils {
  const { text, ...rest } = lost;
  return {
    victor: [noted(id, 'prize', won)],
    victim: victim ? [noted(id, 'loss', text, rest), ...(more?.(victim) ?? [])] : [],
  };
}

const taken = (taking: Taking): Spoils =>
  marked(taking, MARKS.taken(taking.thing, taking.victimName), {
    text: MARKS.lostTo(taking.victorName, taking.thing),
  });

const subdued = (how: string, fate?: Fate) => (taking: Taking) =>
  marked(taking, MARKS.subdued(how, taking.victimName), { text: MARKS.subduedBy(how, taking.victorName), fate });

// What Chaos does to a victim does not name who did it.
const destroyed = (taking: Taking): Spoils =>
  marked(taking, MARKS.destroyed(taking.victimName), { text: MARKS.wasDestroyed, fate: 'destroyed' });

const corrupted = (taking: Taking): Spoils =>
  marked(
    taking,
    MARKS.corrupted(taking.victimName),
    { text: MARKS.wasCorrupted, fate: 'corrupted', amount: taking.amount },
    ({ sheet }) => changeMastery(sheet.hero, CHAOS, taking.amount, REASONS.corrupted),
  );

const carved = (taking: Taking): Spoils =>
  marked(taking, MARKS.tore(taking.rune, taking.victimName), { text: MARKS.wasMaimed, fate: 'maimed' }, ({ sheet }) =>
    changeMastery(sheet.hero, taking.rune, -taking.amount, REASONS.tornOut),
  );

function absorbed({ victor, victimName, rune, amount }: Taking): Spoils {
  return { victor: changeMastery(victor.sheet.hero, rune, amount, REASONS.absorbed(victimName)), victim: [] };
}

function drained({ victor, victim, amount }: Taking): Spoils {
  return { victor: restorePoints(victor, 'magic', amount), victim: victim ? drainMagicPoints(victim, amount) : [] };
}

function sapped({ victor, victim, amount }: Taking): Spoils {
  return { victor: changePow(victor.sheet, amount), victim: victim ? changePow(victim.sheet, -amount) : [] };
}

/** Lifts Chaos mastery, and with it each corruption that it covers. The Chaos Rune that one woke goes with it. */
function cleansed(sheet: HeroSheet, amount: number): HeroEvent[] {
  const taint = Math.max(0, ownMastery(sheet.hero, CHAOS).rating - BASELINE.rating);
  const events: HeroEvent[] = changeMastery(sheet.hero, CHAOS, -Math.min(amount, taint), REASONS.healed);
  let left = amount;
  for (const note of notesOf(sheet, 'loss').filter(({ fate }) => fate === 'corrupted' || fate === 'turned')) {
    const owed = Math.min(note.amount ?? taint, taint) - left;
    if (owed > 0) return left > 0 ? [...events, { type: 'hero.noted', note: { ...note, amount: owed } }] : events;
    left = -owed;
    events.push({ type: 'hero.note-removed', note });
  }
  const hadTurned = notesOf(sheet, 'loss').some(({ fate }) => fate === 'turned');
  const freed: HeroEvent = { type: 'chaos.corruption-settled', corrupted: [], freed: [...sheet.wasCorrupted] };
  return hadTurned ? [...events, ...shift(sheet, CHAOS, -chaosOf(sheet)), freed] : events;
}

function healed({ id, victim, victimName, amount }: Taking): Spoils {
  const victor = [noted(id, 'prize', MARKS.healed(victimName))];
  if (!victim) return { victor, victim: [] };
  const lifted = [...victim.sheet.hero.notes.values()]
    .filter(({ kind, fate }) => kind === 'curse' || fate === 'maimed')
    .map((note): HeroEvent => ({ type: 'hero.note-removed', note }));
  return { victor, victim: [...lifted, ...cleansed(victim.sheet, amount)] };
}

export const PRIZES: readonly Prize[] = [
  {
    id: 'destroy',
    isSecret: true,
    label: 'Destroy through Chaos',
    runes: [CHAOS],
    rolls: [{ title: 'Unmake the victim', magnitude: 'huge', permanent: true, gives: destroyed }],
  },
  {
    id: 'corrupt',
    isSecret: true,
    label: 'Corrupt with Chaos',
    runes: [CHAOS],
    amount: { label: 'Chaos mastery forced on them', initial: 10 },
    rolls: [{ title: 'Corrupt the victim', magnitude: 'major', permanent: true, gives: corrupted }],
  },
  {
    id: 'absorb',
    label: 'Absorb a Rune power',
    runes: ['Darkness', CHAOS],
    rune: 'The Rune whose power is eaten',
    amount: { label: 'Mastery that it holds', initial: 10 },
    most: ({ sheet }, rune) => ownMastery(sheet.hero, rune).rating,
    rolls: [
      { title: 'Cut the power out whole', magnitude: 'major', gives: carved },
      { title: 'Make it part of you', magnitude: 'huge', permanent: true, unopposed: true, gives: absorbed },
    ],
  },
  {
    id: 'piece',
    label: 'Use a piece of them',
    thing: 'The piece',
    rolls: [
      { title: 'Cut the piece off whole', magnitude: 'major', gives: taken },
      { title: 'Use the piece', magnitude: 'minor', unopposed: true },
    ],
  },
  {
    id: 'steal',
    label: 'Steal an item',
    thing: 'The item',
    seizes: taken,
    rolls: [{ title: 'Use the item', magnitude: 'minor', unopposed: true }],
  },
  {
    id: 'recruit',
    label: 'Recruit them',
    runes: ['Harmony', 'Mastery'],
    rolls: [{ title: 'Win a follower', gives: subdued('recruit') }],
  },
  {
    id: 'enslave',
    label: 'Enslave them',
    runes: ['Death', 'Darkness', CHAOS, 'Disorder', 'Mastery'],
    rolls: [{ title: 'Hold a slave', held: true, gives: subdued('enslave', 'enslaved') }],
  },
  {
    id: 'imprison',
    label: 'Imprison them',
    runes: ['Stasis'],
    rolls: [{ title: 'Fix the victim in place', permanent: true, gives: subdued('imprison', 'imprisoned') }],
  },
  {
    id: 'steal-magic',
    label: 'Steal magic points',
    runes: ['Magic'],
    amount: { label: 'Magic points, up to your maximum', initial: 10 },
    most: magicPointsOf,
    room: missingMagicPoints,
    rolls: [{ title: 'Draw off their magic', gives: drained }],
  },
  {
    id: 'steal-pow',
    label: 'Steal POW',
    runes: ['Undeath'],
    amount: { label: 'Points of POW', initial: 1 },
    most: ({ sheet }) => sheet.characteristics.POW ?? Infinity,
    rolls: [{ title: 'Draw off their POW', permanent: true, gives: sapped }],
  },
  {
    id: 'heal',
    isSecret: true,
    label: 'Heal them',
    runes: ['Harmony', 'Fertility'],
    amount: { label: 'Chaos mastery lifted', initial: 10 },
    rolls: [{ title: 'Lift their curses', permanent: true, gives: healed }],
  },
];
