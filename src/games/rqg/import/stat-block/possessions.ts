import { sum } from '#dice/dice.ts';
import { capitalised } from '#engine/words.ts';
import { oneLine } from '../../core/names.ts';
import { type Adventurer, addItem, type FoundStore, LIMITS } from '../common/adventurer.ts';
import { cut, firstSentence } from './lists.ts';
import type { Points } from './points.ts';

// Each reader adds what it understands to the adventurer, and returns the text that is left.

const AMOUNT = String.raw`(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})`;
const COINS = new RegExp(
  String.raw`^(?:carries |has )?${AMOUNT}( ?(?:L|lunars?|silvers?)\b)?(?: in (?:coins?|silver|cash))?$`,
  'i',
);
const RANSOM = new RegExp(String.raw`^\s*${AMOUNT}(?: ?(?:L|lunars?)\b|(?! ?[\p{L}\d]))`, 'iu');
const amountOf = (written: string): number => Number(written.replaceAll(',', ''));

export function readRansom(head: string, body: string, found: Adventurer): string {
  const [all, amount = ''] = RANSOM.exec(body) ?? [];
  if (!all) return head + body;
  found.ransom = amountOf(amount);
  return body.slice(all.length);
}

const EXPORTED = /^(.+) \((crystal|spirit), (?:(\d{1,3})\/)?(\d{1,3}) MP\)$/;
const HOLDS = /(?:(\d{1,3})\/)?(\d{1,3})(?:[ -]?(?:magic points?|points?|pts?\.?|mps?)(?!\p{L}))?/iu;
const FILLER =
  /^(?:(?:[-+,:]|plus|and|including|includes|more|stored|in|from|an?|her|his|its|the)(?: |$))+|(?: (?:with|of|holding|holds|storing)|[ :,-])+$/gi;

/** `6-point crystal`, `POW storing crystal (holds 6 magic points)` or `6 in a bound spirit`. */
function storeOf(entry: string, isBesidePool = false): FoundStore | undefined {
  const [, called, stated, ...exported] = EXPORTED.exec(entry) ?? [];
  const [holds = '', left, full] = called ? ['', ...exported] : (HOLDS.exec(entry) ?? []);
  const isCrystal = /crystal|magic point (matrix|enchantment)/i.test(entry) || (isBesidePool && /matri/i.test(entry));
  const isSpirit =
    /\bspirits?\b/i.test(entry) && !/allied/i.test(entry) && (isBesidePool || /magic point|mp/i.test(holds));
  const isOther = /\d\D+\d|powered|enhanc|focus|reinforc|healing|worth|\d ?L\b/i.test(entry.replace(/\d+\//, ''));
  if (!Number(full) || !(called || ((isCrystal || isSpirit) && !isOther))) return undefined;
  const words = oneLine(
    entry
      .replace(holds, '')
      .replace(/\((?:holds|stores| )*\)/i, '')
      .replace(/[()]/g, ' '),
  ).replace(FILLER, '');
  const spent = Number(full) - Number(left ?? full);
  const kind = (stated ?? (isCrystal ? 'crystal' : 'spirit')) as FoundStore['kind'];
  return { name: called ?? capitalised(words), kind, points: Number(full), ...(spent > 0 && { spent }) };
}

function addStore(store: FoundStore, { stores }: Adventurer): void {
  const alike = stores.filter(({ name }) => name.replace(/ \d+$/, '') === store.name).length;
  stores.push(alike > 0 ? { ...store, name: `${store.name} ${alike + 1}` } : store);
}

/** What follows the magic points, as `(+6 in crystal)`. A total that counts the stores in is brought back to POW. */
export function readStoresBeside(text: string, pool: Points, found: Adventurer, beside: FoundStore[]): string {
  const [all, aside = ''] = /^\s?(\([^()]{1,120}\)|(?:\+|,? plus ).{1,120})/.exec(text) ?? [];
  const parts = cut(aside.replace(/^\((.*)\)$/s, '$1'), /[,;+]| and | plus /).map((part) =>
    oneLine(part).replace(/\.$/, ''),
  );
  const stores = parts.flatMap((part) => storeOf(part, true) ?? []);
  if (!all || stores.length === 0) return text;
  const { POW } = found.characteristics;
  if (POW !== undefined && pool.full === POW + sum(stores.map(({ points }) => points))) pool.full = POW;
  beside.push(...stores);
  const others = parts.filter((part) => !storeOf(part, true) && Number.parseInt(part, 10) !== POW);
  return [...others.map((part) => `Magic points: ${part}`), text.slice(all.length)].join('\n');
}

/** A crystal may be named both beside the magic points and among the gear. */
export function addStoresBeside(beside: readonly FoundStore[], found: Adventurer): void {
  const unmatched = [...found.stores];
  for (const store of beside) {
    const twin = unmatched.findIndex(({ kind, points }) => kind === store.kind && points === store.points);
    if (twin >= 0) unmatched.splice(twin, 1);
    else addStore(store, found);
  }
}

const COUNT_LAST = /^(.+?) (?:[×x] ?(\d{1,4})|\((\d{1,4})\))$/;
const COUNT_FIRST = /^(\d{1,4}) (?!(?:m|meters?|metres?|feet|ft|days?|weeks?|kg)\b)([\p{L} ]+s)$/iu;

function readEntry(head: string, entry: string, found: Adventurer): void {
  const [, amount, unit] = COINS.exec(entry) ?? [];
  const store = storeOf(/^crystal/i.test(head) && !/crystal/i.test(entry) ? `Crystal ${entry}` : entry);
  const [last, first] = [COUNT_LAST.exec(entry), COUNT_FIRST.exec(entry)];
  if (amount && (unit || /^(money|coins)/i.test(head))) found.money += amountOf(amount);
  else if (store) addStore(store, found);
  else if (!/\p{L}/u.test(entry)) found.unread.push(`${oneLine(head)} ${entry}`);
  else addItem(found, last?.[1] ?? capitalised(first?.[2] ?? entry), Number(last?.[2] ?? last?.[3] ?? first?.[1] ?? 1));
}

export function readGear(head: string, body: string, found: Adventurer): string {
  const [list, rest] = firstSentence(body);
  const separator = [/;/, /,(?!\d{3}\b)|(?<=\p{Ll}{3}|\bL|\))\. /u].find(
    (each) => cut(list, each).length > 1 || list.endsWith(';'),
  );
  const isColumn = /^\s*\n/.test(body) && list.includes('\n') && !/[,;]\n|\n\p{Ll}/u.test(list);
  const entries = cut(list, (isColumn ? undefined : separator) ?? /\n(?![(\p{Ll}])/u).map((entry) =>
    oneLine(entry).replace(/^and |\.$/gi, ''),
  );
  for (const entry of entries.slice(0, LIMITS.entries + 1))
    if (entry.length > LIMITS.name) found.unread.push(entry);
    else if (!/^(none|nothing)$/i.test(entry)) readEntry(head, entry, found);
  return rest;
}
