import { type Field, type Fields, type NumberField, type TextField, type Value, Values } from './field.ts';

/** What a player has typed or picked so far, by field. */
export type Typed = Readonly<Record<string, Value>>;

export interface Filled {
  readonly fields: readonly Field[];
  /** Complete even while there are errors: a field in error stands at its initial value. */
  readonly values: Values;
  readonly errors: ReadonlyMap<string, string>;
}

type Read = { readonly value: Value } | { readonly error: string };

const SHORT_TEXT = 120;
const LONG_TEXT = 20_000;

/** A whole number as people type it: `85`, ` 85 `, `85%`, `+20`, `−10` or `1,000`. */
export function readInteger(text: string): number | undefined {
  const ungrouped = text.normalize('NFKC').replace(/(?<=\d)[, ](?=\d{3}\b)/g, '');
  const match = /^([-+−–]?)\s*(\d{1,9})\s*%?$/.exec(ungrouped.trim());
  if (!match) return undefined;
  return match[1] && match[1] !== '+' ? 0 - Number(match[2]) : Number(match[2]);
}

function readNumber({ min, max, optional, tooMuch }: NumberField, given: Value): Read {
  if (optional && String(given).trim() === '') return { value: '' };
  const value = readInteger(String(given));
  if (value !== undefined && value >= min && value <= max) return { value };
  if (value !== undefined && value > max && tooMuch) return { error: tooMuch };
  return { error: `Enter a whole number from ${min} to ${max}.`.replaceAll('-', '−') };
}

function readText(field: TextField, given: Value): Read {
  const value = String(given).trim();
  const limit = field.long ? LONG_TEXT : SHORT_TEXT;
  if (!/[^\s\p{Cf}]/u.test(value)) return field.optional ? { value: '' } : { error: 'This cannot be blank.' };
  if (value.length > limit) return { error: `Keep it to ${limit} characters; this has ${value.length}.` };
  const error = field.check?.(value);
  return error ? { error } : { value };
}

export function initialOf(field: Field): Value {
  switch (field.kind) {
    case 'number':
    case 'text':
      return field.initial ?? '';
    case 'one':
      return field.initial ?? field.options[0]?.id ?? '';
    case 'many':
      return field.initial ?? [];
    case 'toggle':
      return field.initial ?? false;
  }
}

function read(field: Field, given: Value): Read {
  switch (field.kind) {
    case 'number':
      return readNumber(field, given);
    case 'text':
      return readText(field, given);
    case 'one':
      return field.options.some(({ id }) => id === given) ? { value: given } : { error: 'Pick one of these.' };
    case 'many':
      return {
        value: field.options.map(({ id }) => id).filter((id) => typeof given === 'object' && given.includes(id)),
      };
    case 'toggle':
      return { value: given === true };
  }
}

/** Reads a form from the top, so that each field can depend on those above it. */
export function fill(specs: Fields = [], typed: Typed = {}): Filled {
  const fields: Field[] = [];
  const values: Record<string, Value> = {};
  const errors = new Map<string, string>();
  function take(field: Fields[number]): void {
    if (typeof field === 'function') field(new Values(values), new Values(typed)).forEach(take);
    if (typeof field !== 'object') return;
    const result = read(field, typed[field.key] ?? initialOf(field));
    fields.push(field);
    values[field.key] = 'value' in result ? result.value : initialOf(field);
    if ('error' in result) errors.set(field.key, result.error);
  }
  specs.forEach(take);
  return { fields, values: new Values(values), errors };
}
