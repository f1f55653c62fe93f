import * as v from 'valibot';

// An event holds what people typed, or the id of one of the app's own phrases. So rewording a phrase changes no log.

export interface Phrase {
  readonly id: string;
  readonly with?: readonly (Message | number)[];
}

export type Message = string | Phrase;

/** Deeper than any phrase of ours is nested. */
const MOST_DEPTH = 5;

function isMessage(raw: unknown, depth = 0): boolean {
  if (typeof raw === 'string') return true;
  const { id, with: parts = [] } = (raw ?? {}) as Partial<Phrase>;
  const isPart = (part: unknown): boolean => typeof part === 'number' || isMessage(part, depth + 1);
  return typeof id === 'string' && depth < MOST_DEPTH && Array.isArray(parts) && parts.every(isPart);
}

export const message = v.custom<Message>((raw) => isMessage(raw));

type Wording = string | ((...parts: never[]) => string);
type Parts<Given extends unknown[]> = { [Index in keyof Given]: Given[Index] extends string ? Message : Given[Index] };
type Phrases<Wordings> = {
  readonly [Key in keyof Wordings]: Wordings[Key] extends (...parts: infer Given) => string
    ? (...parts: Parts<Given>) => Phrase
    : Phrase;
};

const catalogue = new Map<string, Wording>();

/** Gives each wording the id `prefix.key`, which is stored and so can never change. */
export function phrases<const Wordings extends Record<string, Wording>>(
  prefix: string,
  wordings: Wordings,
): Phrases<Wordings> {
  const entries = Object.entries(wordings).map(([key, wording]) => {
    const id = `${prefix}.${key}`;
    catalogue.set(id, wording);
    return [key, typeof wording === 'string' ? { id } : (...parts: (Message | number)[]) => ({ id, with: parts })];
  });
  return Object.fromEntries(entries);
}

/** A phrase that only a newer version has is shown as its id and its parts. */
export function say(given: Message = ''): string {
  if (typeof given === 'string') return given;
  const wording = catalogue.get(given.id);
  const parts = (given.with ?? []).map((part) => (typeof part === 'number' ? part : say(part)));
  if (typeof wording === 'function') return wording(...(parts as never[]));
  return wording ?? [given.id, ...parts].join(' ');
}

/** What tells a message from others, however it is worded. */
export const idOf = (given: Message): string => (typeof given === 'string' ? given : given.id);
