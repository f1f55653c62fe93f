import { nameKey } from '#engine/words.ts';
import { entryOf } from './faults.ts';
import { LIMITS } from './limits.ts';
import type { Branch, Deed, Formula, Pack, Trigger, Unit, WrittenState, WrittenTable } from './schema.ts';

// A pack's parts with their shorthands spelt out and their defaults filled in.

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** `4`, `01-05`, `96-00`, `10+`, `6 or less` or `-3 to -1`. */
export function readRange(key: string): Range | undefined {
  const tidy = key
    .replace(/[−–—]/g, '-')
    .replace(/(?<!\d)0(0+)(?!\d)/g, '10$1')
    .trim();
  const [, first, open, last] = /^(-?\d{1,6}) ?(?:(\+|or more|-|or less)|(?:-|to) ?(-?\d{1,6}))?$/.exec(tidy) ?? [];
  if (first === undefined) return undefined;
  const [from, to] = [Number(first), Number(last ?? first)];
  if (open) return open === '+' || open === 'or more' ? { from, to: Infinity } : { from: -Infinity, to };
  return from <= to ? { from, to } : undefined;
}

/** A total beyond the ends takes the nearest. The ranges must be in order. */
export function rangeAt<Item extends Range>(ranges: readonly Item[], total: number): Item | undefined {
  return ranges.find(({ to }) => total <= to) ?? ranges.at(-1);
}

export function inOrder<Item extends { readonly key: string }>(items: readonly Item[]): (Item & Range)[] {
  return items
    .flatMap((item) => {
      const range = readRange(item.key);
      return range ? { ...item, ...range } : [];
    })
    .sort((a, b) => (a.from === b.from ? 0 : a.from - b.from));
}

export interface Row {
  readonly key: string;
  /** Where it is written: its key, or its place in a list. */
  readonly at: string | number;
  readonly text?: string;
  readonly do?: Deed[];
}

export function rowsOf({ rows }: WrittenTable): Row[] {
  return Object.entries(rows).map(([key, row], place) => ({
    ...(Array.isArray(rows) ? { key: String(place + 1), at: place } : { key, at: key }),
    ...(typeof row === 'string' ? { text: row } : row),
  }));
}

export function diceFor(table: WrittenTable): Formula {
  const last = inOrder(rowsOf(table)).at(-1);
  const sides = last && (Number.isFinite(last.to) ? last.to : last.from);
  return table.roll ?? (sides === 1 ? 1 : `1D${sides}`);
}

export function branchesOf({ results, choose }: WrittenState): (Branch & { readonly key: string })[] {
  return Object.entries<string | Branch>(results ?? choose ?? {}).map(([key, branch]) => ({
    key,
    ...(typeof branch === 'string' ? { next: branch } : branch),
  }));
}

export const END = 'end';

export function waysOf(next: Branch['next'] = END): { readonly if?: Formula; readonly go: string }[] {
  return typeof next === 'string' ? [{ go: next }] : next;
}

export interface Track {
  readonly name: string;
  readonly isTables: boolean;
  readonly isSecret: boolean;
  readonly isClock?: boolean;
  readonly isNumber?: boolean;
  readonly min: number;
  readonly max: number;
  readonly start: number;
  readonly about?: string;
}

/** A number is a character's secret track with no bounds to speak of. */
export function looseNumber(name: string, start = 0): Track {
  return { name, isTables: false, isSecret: true, isNumber: true, min: -LIMITS.number, max: LIMITS.number, start };
}

export function tracksOf({ numbers = {}, tracks = {} }: Pack): Track[] {
  return [
    ...Object.entries(numbers).map(([name, start]) => looseNumber(name, start)),
    ...Object.entries(tracks).map(([name, { of, secret, clock, min = 0, max = LIMITS.number, start, about }]) => ({
      name,
      isTables: of === 'table',
      isSecret: secret ?? of !== 'table',
      isClock: clock,
      min,
      max,
      start: start ?? Math.min(max, Math.max(min, 0)),
      about,
    })),
  ];
}

const indexed = new WeakMap<Pack, ReadonlyMap<string, Track>>();

export function trackIn(pack: Pack, name = ''): Track | undefined {
  if (!indexed.has(pack)) indexed.set(pack, new Map(tracksOf(pack).map((track) => [nameKey(track.name), track])));
  return indexed.get(pack)?.get(nameKey(name));
}

export function needsSheet(pack: Pack, { effect, change, set = change }: Deed): boolean {
  return effect !== undefined || (set !== undefined && !trackIn(pack, set)?.isTables);
}

export interface Delay {
  readonly count: number;
  readonly unit: Exclude<Unit, 'round'>;
}

export function readDelay(text = ''): Delay | undefined {
  const [, count, unit] = /^([1-9]\d{0,3}) (scene|day|week|season|session)s?$/.exec(text) ?? [];
  return unit ? { count: Number(count), unit: unit as Delay['unit'] } : undefined;
}

export const unitOf = ({ when }: Trigger): Unit | undefined => /^end of (.*)/.exec(when)?.[1] as Unit | undefined;

export const several = (given: string | readonly string[] = []): string[] => [given].flat();

/** The key of the rule that a step starts, such as `table Omens`. */
export function ruleStartedBy(pack: Pack, { roll, run, play }: Deed): string | undefined {
  const [name] = (roll ? entryOf(pack.tables, roll) : entryOf(pack.procedures, run ?? play ?? '')) ?? [];
  return name && `${roll ? 'table' : 'procedure'} ${name}`;
}

/** Where a text shows a number or an answer. */
export const PLACEHOLDER = /\{([^{}]{1,80})\}/g;

/** `POW×5`, `POW x 5` and `pow*5` are one roll. */
export const rollKey = (name: string): string => nameKey(name.replace(/\s*[x*×]\s*(\d)$/i, '$1'));
