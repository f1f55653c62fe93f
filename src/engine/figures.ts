import type { Working } from '#dice/working.ts';
import type { Character } from './character.ts';
import type { Table } from './table.ts';
import { listed } from './words.ts';

/** A number or a few words. A figure that is not on the sheet reads as nothing. */
export type Reading = number | string | undefined;

/** One thing on a sheet that can be followed through time. A page marks it with `data-figure={name}`. */
export interface Figure<Sheet = Character> {
  readonly name: string;
  readonly unit?: string;
  /** It is called on every sheet of a history, so it should be quick. */
  read(sheet: Sheet): Reading;
  /** How the number on screen comes about, where more goes into it than `read` gives. */
  working?(world: { readonly sheet: Sheet; readonly table: Table }): Working;
}

export interface Charted<Sheet = Character> {
  readonly title: string;
  readonly figures: readonly Figure<Sheet>[];
}

/** A game's figures, from which come "why?", comparisons, charts and what a replay lights up. */
export interface Figures<Sheet = Character> {
  on(sheet: Sheet): Figure<Sheet>[];
  /** Which belong together. A chart draws every figure that any sheet of the history put under its title. */
  charts(sheet: Sheet): Charted<Sheet>[];
}

/** Some things on a sheet, as one reading. */
export function inWords<Item>(items: ReadonlyMap<string, Item>, name: (item: Item) => string): string | undefined {
  return listed([...items.values()].map(name)) || undefined;
}

export function allFigures<Sheet extends Character>(...parts: readonly Figures<Sheet>[]): Figures<Sheet> {
  return {
    on: (sheet) => parts.flatMap((part) => part.on(sheet)),
    charts: (sheet) => parts.flatMap((part) => part.charts(sheet)),
  };
}

export interface Change {
  readonly name: string;
  readonly from: Reading;
  readonly to: Reading;
}

/** The figures that read differently on two sheets. */
export function changesBetween<Sheet>(figures: Figures<Sheet>, one: Sheet, other: Sheet): Change[] {
  const byName = new Map([...figures.on(one), ...figures.on(other)].map((figure) => [figure.name, figure]));
  return [...byName.values()]
    .map(({ name, read }) => ({ name, from: read(one), to: read(other) }))
    .filter(({ from, to }) => from !== to);
}
