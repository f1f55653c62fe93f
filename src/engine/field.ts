export type Value = number | string | boolean | readonly string[];

/** One thing that can be picked. */
export interface Option {
  readonly id: string;
  readonly label: string;
  /** What picking it costs or does. */
  readonly detail?: string;
  /** The heading that it stands under, in a long list. */
  readonly group?: string;
}

interface Labelled {
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  /** Seldom changed, so it waits behind "Adjust". */
  readonly advanced?: boolean;
}

/** How a number sits on a page, where it is keyed in on the pad. */
export interface Cell {
  /** The heading of the cells that it stands among. */
  readonly grid: string;
  /** One, if left out. */
  readonly columns?: number;
  /** The pad moves on once another digit would pass this. */
  readonly usual: number;
  /** The key of a cell that follows from this one, and is emptied when this is typed in. */
  readonly clears?: string;
  /** The key of the text that stands in for its label. */
  readonly namedBy?: string;
  /** Its game draws a sign for its label. */
  readonly hasEmblem?: boolean;
}

export interface NumberField extends Labelled {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  /** Why it cannot be over `max`, where that is more than a bound of the form. */
  readonly tooMuch?: string;
  readonly initial?: number;
  /** It may be left blank, and is then no number: see `Values.has`. */
  readonly optional?: boolean;
  /** Values offered at one tap. */
  readonly presets?: readonly number[];
  readonly cell?: Cell;
}

export interface TextField extends Labelled {
  readonly kind: 'text';
  readonly initial?: string;
  readonly optional?: boolean;
  readonly long?: boolean;
  /** Names offered while typing. Others are accepted too. */
  readonly suggestions?: readonly string[];
  /** Says what is wrong with the text, if anything. */
  check?(text: string): string | undefined;
}

export interface OneField extends Labelled {
  readonly kind: 'one';
  readonly options: readonly Option[];
  /** How many options are still laid out to be tapped, where more than usual are worth the room. */
  readonly chips?: number;
  /** The first option, if left out. */
  readonly initial?: string;
}

export interface ManyField extends Labelled {
  readonly kind: 'many';
  readonly options: readonly Option[];
  readonly initial?: readonly string[];
}

export interface ToggleField extends Labelled {
  readonly kind: 'toggle';
  readonly initial?: boolean;
}

export type Field = NumberField | TextField | OneField | ManyField | ToggleField;

/** Fields in order. A function gives any number of fields, from the values above it and all that is typed, unchecked. */
export type Fields = readonly (Field | false | ((above: Values, typed: Values) => Fields))[];

/** What a form holds once it is filled in. A field that was left out reads as 0, empty or false. */
export class Values {
  readonly all: Readonly<Record<string, Value>>;

  constructor(all: Readonly<Record<string, Value>> = {}) {
    this.all = all;
  }

  has(key: string): boolean {
    return (this.all[key] ?? '') !== '';
  }

  number(key: string): number {
    const value = this.all[key];
    return typeof value === 'number' ? value : 0;
  }

  text(key: string): string {
    const value = this.all[key];
    return typeof value === 'string' ? value : '';
  }

  flag(key: string): boolean {
    return this.all[key] === true;
  }

  list(key: string): readonly string[] {
    const value = this.all[key];
    return typeof value === 'object' ? value : [];
  }
}

export function optionsOf(names: readonly string[]): Option[] {
  return names.map((name) => ({ id: name, label: name }));
}
