import { sum } from '#dice/dice.ts';
import { type Working, work } from '#dice/working.ts';
import type { Message } from '#engine/message.ts';
import { say } from '#engine/message.ts';
import { characteristicOf, resistanceOf } from '../core/chance.ts';
import { compareLevels, type Level, levelOf } from '../core/levels.ts';
import { changePoints, maximumOf, type PointEvent, pointsOf } from '../core/points.ts';
import type { EventNamed, Note, OwnEvent } from './events.ts';
import type { HeroSheet, Present } from './state.ts';

// What heroquests read from the RuneQuest sheet, and do to it.

export function powOf(present: Present): number {
  return characteristicOf(present, 'POW').result;
}

export function changePow({ characteristics: { POW = 0 } }: HeroSheet, wanted: number): OwnEvent[] {
  const by = Math.max(wanted, -POW);
  return by === 0 ? [] : [{ type: 'hero.pow-changed', from: POW, by }];
}

export function overcomingWorking(pow: number, otherPow: number): Working {
  return work(resistanceOf(pow, otherPow).terms);
}

/** More POW than anyone has. */
export const ANY_POW = 999;

/**
 * The most POW that a die overcomes, or −1 if it overcomes none. Sent without the die, it lets another phone settle
 * POW against POW while each keeps its own.
 */
export function mostOvercome(pow: number, die: number, least: Level = 'success'): number {
  const overcomes = (other: number): boolean => {
    const chance = Math.max(0, sum(resistanceOf(pow, other).terms.map(({ value }) => value)));
    return compareLevels(levelOf(die, chance), least) >= 0;
  };
  let most = -1;
  while (most < ANY_POW && overcomes(most + 1)) most++;
  return most;
}

export function magicPointsOf(present: Present): number {
  return pointsOf(present, 'magic');
}

export function missingMagicPoints(present: Present): number {
  return Math.max(0, (maximumOf(present, 'magic')?.result ?? 0) - pointsOf(present, 'magic'));
}

/** A loss that stops at 0. */
export function drainMagicPoints(present: Present, points: number): PointEvent[] {
  return changePoints(present, 'magic', -points);
}

/** At 0 hit points nobody dies on the Hero plane, but they can act only as a spirit. */
export function isDisembodied(present: Present): boolean {
  return maximumOf(present, 'hit') !== undefined && pointsOf(present, 'hit') <= 0;
}

export function notesOf({ hero }: HeroSheet, kind: Note['kind']): Note[] {
  return [...hero.notes.values()].filter((note) => note.kind === kind);
}

export function noted(
  id: string,
  kind: Note['kind'],
  text: Message,
  more?: Pick<Note, 'fate' | 'amount'>,
): EventNamed<'hero.noted'> {
  return { type: 'hero.noted', note: { id, kind, text, ...more } };
}

export function ownFormulas(sheet: HeroSheet): string[] {
  return [...sheet.spells.keys(), ...notesOf(sheet, 'formula').map(({ text }) => say(text))];
}

/** The spells whose effects a hero can will: those on the sheet, those learned as formulas, and those a pact shares. */
export function formulasOf(sheet: HeroSheet): string[] {
  const shared = [...sheet.hero.pacts.values()].flatMap(({ share }) => share?.formulas ?? []);
  return [...new Set([...ownFormulas(sheet), ...shared])];
}
