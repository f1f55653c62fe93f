import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, stringify } from 'yaml';
import { checkPack, TOO_LONG } from './check.ts';
import { type Fault, type Path, suggestion } from './faults.ts';
import { LIMITS } from './limits.ts';
import type { Pack } from './schema.ts';
import { ANY_GAME, type Vocabulary } from './vocabulary.ts';

// Only importing, exporting and `skein check` load this file, and YAML with it.

export interface Located {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export type Reading =
  | { readonly pack: Pack; readonly faults?: undefined }
  | { readonly pack?: undefined; readonly faults: readonly Located[] };

class Misread extends Error {
  readonly offset: number;

  constructor(message: string, node?: unknown) {
    super(message);
    this.offset = offsetOf(node) ?? 0;
  }
}

const offsetOf = (node: unknown): number | undefined => (node as Node | undefined)?.range?.[0];

/** Valibot passes over these keys in silence. */
const RESERVED = ['__proto__', 'prototype', 'constructor'];
const TOO_DEEP = `Lists and maps can go ${LIMITS.nesting} deep.`;

function dataOf(node: unknown, depth = 0): unknown {
  if (depth > LIMITS.nesting) throw new Misread(TOO_DEEP, node);
  if (isAlias(node)) throw new Misread('A pack cannot use aliases. Write it out, or put it in quotes.', node);
  if ((node as Node | null)?.tag) throw new Misread('A pack cannot use tags. Put this in quotes.', node);
  if (isSeq(node)) return node.items.map((item) => dataOf(item, depth + 1));
  // A name with nothing after it, such as a track's, takes every default.
  if (!isMap(node)) return (isScalar(node) ? node.value : undefined) ?? {};
  const entries = new Map<string, unknown>();
  for (const [place, { key, value }] of node.items.entries()) {
    const before = node.items[place - 1]?.value;
    if (node.flow && !value && isScalar(before) && before.type === 'PLAIN' && typeof before.value === 'string')
      throw new Misread('Inside { }, a comma ends this. Put it in quotes, with what follows.', before);
    const name = isScalar(key) ? String(key.value) : '';
    if (entries.has(name)) throw new Misread(`“${name}” is here twice.`, key);
    if (RESERVED.includes(name))
      throw new Misread(`“${name}” cannot be a name. Give it a capital letter, or another word.`, key);
    entries.set(name, dataOf(value, depth + 1));
  }
  return Object.fromEntries(entries);
}

/** As near to the end of a path as the text goes. */
function locate(node: unknown, [step, ...rest]: Path, isOfKey = false): number | undefined {
  if (step === undefined) return offsetOf(node);
  if (isSeq(node)) return locate(node.items[Number(step)], rest, isOfKey) ?? offsetOf(node);
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
  if (!pair) return offsetOf(node);
  return (isOfKey && rest.length === 0 ? undefined : locate(pair.value, rest, isOfKey)) ?? offsetOf(pair.key);
}

/** The reader would recurse on each bracket or dash of a long run. */
const DEEP_RUN = /(?:[[{]\s*){100}|(?:[-?] +){100}/;

const QUOTES = 'Words need quotes if they hold a colon or a brace.';

/** In place of the reader's own words, for the mistakes that people make most. */
const ADVICE: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `${QUOTES} If these have none, line up the next line with its neighbours.`,
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line this up with its neighbours, and close any bracket above it.',
};

/** Without what a chat or a web page adds to a pack that is copied from it. Every line stays where it was. */
const unpasted = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w* *$/gm, '');

/** Reads YAML or JSON. With one vocabulary it is read for that game, and with several for the one that it names. */
export function readPack(text: string, ...vocabularies: readonly Vocabulary[]): Reading {
  const lineCounter = new LineCounter();
  function at(offset: number, message: string): Located {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(1, line), column: Math.max(1, col), message };
  }
  const refusal = (text.length > LIMITS.pack && TOO_LONG) || (DEEP_RUN.test(text) && TOO_DEEP);
  if (refusal) return { faults: [at(0, refusal)] };
  try {
    const { contents, errors, warnings } = parseDocument(unpasted(text), {
      lineCounter,
      stringKeys: true,
      uniqueKeys: false,
      prettyErrors: false,
      schema: 'core',
    });
    const [error] = [...errors, ...warnings];
    if (error) {
      const message = ADVICE[error.code] ?? `This is not YAML: ${error.message}. ${QUOTES}`;
      return { faults: [at(error.pos[0], message)] };
    }
    const raw = dataOf(contents);
    const { game } = Object(raw);
    const vocabulary =
      vocabularies.length === 1
        ? vocabularies[0]
        : [ANY_GAME, ...vocabularies].find((each) => each.game === (typeof game === 'string' ? game : ''));
    const ids = vocabularies.map((each) => each.game);
    const unknown: Fault = {
      path: ['game'],
      message: `There is no game “${game}”.${suggestion(String(game), ids) || ` There are: ${ids.join(', ')}.`}`,
    };
    const { pack, faults } = vocabulary ? checkPack(raw, vocabulary) : { faults: [unknown], pack: undefined };
    if (pack) return { pack };
    const located = faults.map(({ path, message, isOfKey }) => at(locate(contents, path, isOfKey) ?? 0, message));
    return { faults: located.sort((a, b) => a.line - b.line || a.column - b.column) };
  } catch (error) {
    if (error instanceof Misread) return { faults: [at(error.offset, error.message)] };
    if (error instanceof RangeError) return { faults: [at(0, TOO_DEEP)] };
    throw error;
  }
}

export const describeFault = ({ line, column, message }: Located): string =>
  `Line ${line}, column ${column}: ${message}`;

export const writePack = (pack: unknown): string => stringify(pack, { aliasDuplicateObjects: false, lineWidth: 0 });
