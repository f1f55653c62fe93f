import { createSignal } from 'solid-js';
import type { Typed } from '#engine/fill.ts';
import type { Adventurer } from '#games/rqg/import/common/adventurer.ts';
import type { Correction } from '#games/rqg/import/corrections.ts';

// An import that is under way. It outlives its page, so that going back loses neither the paste nor a correction.

export interface Edits {
  readonly corrections: readonly Correction[];
  readonly answers: Typed;
  /** The character that it became. */
  readonly imported?: string;
}

const UNEDITED: Edits = { corrections: [], answers: {} };

export const [source, setSource] = createSignal('');
const [edits, setEdits] = createSignal<ReadonlyMap<string, Edits>>(new Map());

export interface Reading {
  /** Its name and its place among those of that name, which an edit elsewhere in the text leaves as they are. */
  readonly key: string;
  readonly found: Adventurer;
}

export function keyed(all: readonly Adventurer[]): Reading[] {
  const placeOf = (found: Adventurer): number => all.filter(({ name }) => name === found.name).indexOf(found);
  return all.map((found) => ({ key: `${placeOf(found)} ${found.name}`, found }));
}

export const editsOf = ({ key }: Reading): Edits => edits().get(key) ?? UNEDITED;

export function edit(reading: Reading, change: Partial<Edits>): void {
  setEdits(new Map(edits()).set(reading.key, { ...editsOf(reading), ...change }));
}

export function dropEdits(): void {
  setEdits(new Map());
}
