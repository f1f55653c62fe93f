import type { Cell, Fields, NumberField, TextField, Values } from './field.ts';

// Lists of numbers by name, as the cells of a page and back again.

export type Numbers = ReadonlyMap<string, number>;

/** What the cells of one grid share. */
export type Grid = Cell & Pick<NumberField, 'max' | 'presets'> & { readonly min?: number };

/** A cell with its name, and its number unless it was left blank. */
export interface Line {
  readonly key: string;
  readonly name: string;
  readonly number?: number;
  /** The heading of its grid, if the player wrote the name in. */
  readonly addedTo?: string;
}

const MOST_ADDED = 40;

export const cellKey = (name: string): string => `= ${name}`;

export function cellOf({ min = 0, max, presets, ...cell }: Grid, name: string, initial?: number): NumberField {
  // A number from elsewhere that is out of range must not stop the rest of its page being saved.
  const range = { min: Math.min(min, initial ?? min), max: Math.max(max, initial ?? max) };
  return { kind: 'number', key: cellKey(name), label: name, ...range, presets, optional: true, initial, cell };
}

export function cellsOf(grid: Grid, names: Iterable<string>, initial: Numbers): NumberField[] {
  return [...new Set(names)].map((name) => cellOf(grid, name, initial.get(name)));
}

/** Lines for names that no list has. There is always one more than have been used. */
export function blankLines(grid: Grid, name: Pick<TextField, 'label' | 'suggestions' | 'check'>): Fields[number] {
  return (_, typed) => {
    const keys = Array.from({ length: MOST_ADDED }, (_, at) => `+${at + 1} ${grid.grid}`);
    const used = keys.findLastIndex((key) => typed.has(key) || typed.has(`name ${key}`));
    return keys.slice(0, used + 2).flatMap((key, at) => {
      const [namedBy, label] = [`name ${key}`, `${name.label} ${at + 1}`];
      return [
        { kind: 'text', ...name, key: namedBy, label, optional: !typed.has(key) },
        { ...cellOf({ ...grid, namedBy }, `Number for ${label.toLowerCase()}`), key },
      ];
    });
  };
}

/** `spell` gives a written name its usual spelling. */
export function linesIn(values: Values, spell = (name: string): string => name): Line[] {
  return Object.keys(values.all).flatMap((key): Line[] => {
    const number = values.has(key) ? values.number(key) : undefined;
    if (key.startsWith(cellKey(''))) return [{ key, name: key.slice(cellKey('').length), number }];
    const name = values.text(`name ${key}`);
    return name ? [{ key, name: spell(name), number, addedTo: key.slice(key.indexOf(' ') + 1) }] : [];
  });
}

/** The numbers that were typed. A name that was written in without one gets `unnumbered`'s. */
export function numbersOf(lines: readonly Line[], unnumbered?: (name: string) => number): Map<string, number> {
  return new Map(
    lines.flatMap(({ name, number, addedTo }) => {
      const meant = number ?? (addedTo ? unnumbered?.(name) : undefined);
      return meant === undefined ? [] : [[name, meant] as const];
    }),
  );
}

/** Something for each line that has it, by the line's key, as a preview wants it. */
export function byCell<Shown>(lines: readonly Line[], show: (name: string) => Shown | undefined): Map<string, Shown> {
  return new Map(
    lines.flatMap(({ key, name }) => {
      const shown = show(name);
      return shown === undefined ? [] : [[key, shown] as const];
    }),
  );
}
