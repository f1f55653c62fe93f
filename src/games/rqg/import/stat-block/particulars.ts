import { plain } from '#engine/words.ts';
import { oneLine, recased, splitName } from '../../core/names.ts';
import type { Rank, Spell } from '../../core/particulars.ts';
import type { Adventurer, Pool } from '../common/adventurer.ts';
import { readNames } from './lists.ts';

// Each reader adds what it understands to the adventurer, and returns the text that is left.

const RANKS: readonly (readonly [Rank, string])[] = [
  ['lord-priest', '(?:rune )?lord[- /]priest'],
  ['lord', '(?:rune|wind) (?:lord|lady)'],
  ['priest', '(?:(?:rune|high|chief) )?priest(?:ess)?|storm voice'],
  ['initiate', 'initiate|god[- ]?talker'],
  ['lay', 'lay member'],
  ['hero', 'hero'],
];
const RANK = RANKS.map(([, words]) => words).join('|');
const MEMBERSHIP = new RegExp(String.raw`\b(${RANK}) of (?:the cult of )?(.{1,60}?)(?= ?[.,;()]| and | from |$)`, 'gi');

const rankOf = (text: string): Rank | undefined =>
  RANKS.find(([, words]) => new RegExp(`^(${words})$`, 'i').test(text))?.[0];

export const namesRank = (line: string): boolean => new RegExp(`^(${RANK}) of `, 'i').test(line);

function join(found: Adventurer, written: string, facts: Partial<Adventurer['cults'][number]>): void {
  const name = written.replace(/^the /i, '');
  const held = found.cults.find((cult) => plain(cult.name) === plain(name));
  if (held) Object.assign(held, facts);
  else found.cults.push({ name: recased(name), rank: 'none', runePoints: 0, ...facts });
}

/** Finds `Initiate of Ernalda` in a description. Many a hero is of a place, so that rank needs the Cults label. */
export function readMemberships(text: string, found: Adventurer): void {
  for (const line of text.split('\n').slice(0, 20))
    for (const [, rank = '', cult = ''] of oneLine(line).matchAll(MEMBERSHIP))
      if (rankOf(rank) !== 'hero') join(found, cult, { rank: rankOf(rank) });
}

export function readCults(body: string, found: Adventurer): string {
  const [entries, rest] = readNames(body);
  for (const entry of entries) {
    const [before = '', ...after] = entry.split(/ of /i);
    const [stem, aside] = splitName(entry);
    if (rankOf(before) && after.length > 0) join(found, after.join(' of '), { rank: rankOf(before) });
    else join(found, rankOf(aside) ? stem : entry, rankOf(aside) ? { rank: rankOf(aside) } : {});
  }
  return rest;
}

/** `12`, or `9/12` for what is left of a full pool. */
export function readPool(body: string): [pool: Pool | undefined, rest: string] {
  const [all = '', first, second] = /^\s*(-?\d{1,3})(?: ?(?:\/|of) ?(\d{1,3}))?(?![\dd]|[.,]\d)/i.exec(body) ?? [];
  const pool = second ? { left: Number(first), full: Number(second) } : { full: Number(first) };
  return pool.full >= 0 ? [pool, body.slice(all.length)] : [undefined, body];
}

/** `3 (Ernalda), 1/2 (Issaries)`, `Ernalda 3`, or a bare number for the only cult. */
export function readRunePoints(head: string, body: string, found: Adventurer): string {
  const [entries, rest] = readNames(body);
  const left = entries.filter((entry) => {
    const at = Math.max(0, entry.search(/\d/));
    const [pool, after] = readPool(entry.slice(at));
    const named = (at > 0 ? entry.slice(0, at) : after).replace(/[():]|\b(with|points?)\b/gi, '').trim();
    const only = found.cults.length === 1 ? found.cults[0]?.name : undefined;
    const cult = named || /\((.+)\)/.exec(head)?.[1] || only;
    if (pool && cult) join(found, cult, { runePoints: pool.full, left: pool.left });
    return !(pool && cult);
  });
  return [...left.map((entry) => `Rune points ${entry}`), rest].join('\n');
}

const SPELL =
  /^([^()%:]{1,60}?(?: \((?!var)\D{1,40}\))?)(?:[ -]?\(?(\d{1,2})(?: ?(?:pts?|points?)\.?)?\)?| \(var\w{0,5}\.?\))?$/i;

export function readSpells(magic: Spell['magic'], body: string, found: Adventurer): string {
  const [entries, rest] = readNames(body);
  const left = entries.filter((entry) => {
    const [, name, points] = SPELL.exec(entry) ?? [];
    const isSpell = name !== undefined && !/\d|^all\b/i.test(name) && name.split(' ').length <= 6;
    if (isSpell) found.spells.push({ name: recased(name), magic, points: points ? Number(points) : undefined });
    return !isSpell;
  });
  return [...left, rest].join('\n');
}
