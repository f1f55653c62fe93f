import { sum } from '#dice/dice.ts';
import { plain } from '#engine/words.ts';
import { oneLine, recased } from '../../core/names.ts';
import type { Rank } from '../../core/particulars.ts';
import type { Adventurer, FoundCult } from '../common/adventurer.ts';
import { cut, firstSentence } from './lists.ts';
import { type Points, readPoints } from './points.ts';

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
const OF = ' of (?:(?:the )?cult(?: of|:) ?)?';
const MEMBERSHIP = new RegExp(String.raw`\b(${RANK})${OF}(.{1,60}?)(?= ?[.,;()—]| -| and | from |$)`, 'gi');
const RANK_IN_ENTRY = new RegExp(String.raw`\b(${RANK})\b(?:${OF})?`, 'i');
const POINTS_IN_ENTRY = /\b(?:rune points?|rp):?\s?(\d[\d/]{0,6})|(\d[\d/]{0,6}) ?(?:rune points?|rp)\b/i;

const rankOf = (text = ''): Rank | undefined =>
  RANKS.find(([, words]) => new RegExp(`^(${words})$`, 'i').test(text))?.[0];

export const namesRank = (line: string): boolean => new RegExp(`^(${RANK}) of `, 'i').test(line);

const ONLY_MEMBERSHIP = new RegExp(String.raw`^(?:${RANK}) of [\p{L}'’ -]{1,40}(?: \([^()]{1,20}\))?$`, 'iu');

/** A line that says no more than `Initiate of Orlanth`, and is not the end of a wrapped sentence. */
export function isMembership(line: string): boolean {
  const entries = cut(line.replace(/\.$/, ''), /[,;]/).map(oneLine);
  const isOne = (entry: string): boolean => ONLY_MEMBERSHIP.test(entry) && !/ (and|from|who) /i.test(entry);
  return /^\p{Lu}/u.test(line) && namesRank(line) && entries.every(isOne);
}

const keyOf = (name: string): string => plain(name).replace(/^the /, '');

/** The cult of that name, or else the only one of `among` that is its subcult or its parent. */
function cultCalled(name: string, { cults }: Adventurer, among = cults): FoundCult | undefined {
  const isWithin = (a: string, b: string): boolean => keyOf(a).startsWith(`${keyOf(b)} `);
  const kin = among.filter((cult) => isWithin(cult.name, name) || isWithin(name, cult.name));
  return cults.find((cult) => keyOf(cult.name) === keyOf(name)) ?? (kin.length === 1 ? kin[0] : undefined);
}

function joined(name: string, found: Adventurer, among?: FoundCult[]): FoundCult {
  const held = cultCalled(name, found, among);
  const cult = held ?? { name: recased(name.replace(/^the /i, '')), rank: 'none', runePoints: 0 };
  if (!held) found.cults.push(cult);
  return cult;
}

function givePoints(cult: FoundCult, { full = cult.runePoints, left = full - (cult.spent ?? 0) }: Points): void {
  Object.assign(cult, { runePoints: Math.max(full, left) }, left < full && { spent: full - left });
}

/** Finds `Initiate of Ernalda` in a description. Many a hero is of a place, so that rank needs the Cults label. */
export function readMemberships(text: string, found: Adventurer): void {
  for (const line of text.split('\n').slice(0, 20))
    for (const [, rank, cult = ''] of oneLine(line).matchAll(MEMBERSHIP))
      if (rankOf(rank) !== 'hero') joined(cult, found, []).rank = rankOf(rank) ?? 'none';
}

/** The entries of a list, each with whether it opens a later line of its own, and so may be about something else. */
function entriesOf(body: string): [entries: { text: string; isApart: boolean }[], rest: string] {
  const [list, rest] = firstSentence(body);
  const lines = cut(list, /(?<![,;]|\b(?:of|[Rr]une))\n(?!\()/).slice(0, 50);
  const entries = lines.flatMap((line, at) =>
    cut(line, /[,;•·]/).map((text) => ({ text: oneLine(text), isApart: at > 0 })),
  );
  return [entries.filter(({ text }) => !/^none$/i.test(text)), rest];
}

/** `Initiate of Issaries`, `Issaries (initiate, 4 RP)` or `Issaries - Initiate - Rune Points: 4`. */
export function readCults(body: string, found: Adventurer): string {
  const described = [...found.cults];
  const [entries, rest] = entriesOf(body);
  let last = described.length === 1 ? described[0] : undefined;
  const left = entries.filter(({ text, isApart }) => {
    const [points, rank] = [POINTS_IN_ENTRY.exec(text), RANK_IN_ENTRY.exec(text)];
    const name = oneLine(text.replace(POINTS_IN_ENTRY, '').replace(RANK_IN_ENTRY, ''))
      .replace(/\([ ,;-]*\)/, '')
      .replace(/^([-—:./ ]|and )+|([-—:. ]|\bwith)+$/g, '');
    if (name.split(' ').length > 6 || text.length > 200 || (isApart && !points && !rank)) return true;
    last = name ? joined(name, found, described) : last;
    if (last && rank) last.rank = rankOf(rank[1]) ?? 'none';
    if (last && points) givePoints(last, readPoints('', points[1] ?? points[2] ?? '')[0] ?? {});
    return !last;
  });
  return [...left.map(({ text }) => text), rest].join('\n');
}

/** A `Rank:` line is about the cult above it. */
export function readRank(head: string, body: string, found: Adventurer): string {
  const [line = '', ...rest] = body.trimStart().split('\n');
  const [cult, rank] = [found.cults.at(-1), rankOf(line.replace(/[.,;\s]+$/, ''))];
  if (!cult || !rank) return head + body;
  cult.rank = rank;
  return rest.join('\n');
}

/** The `5 RP` or `Orlanth, 5 RP` of a heading. It is not taken if its cult is unclear, or has other points. */
export function readHeadedPoints(aside: string, found: Adventurer): boolean {
  const [written = '', after, before] = POINTS_IN_ENTRY.exec(aside) ?? [];
  const [points] = readPoints('', after ?? before ?? '');
  const name = aside.replace(written, '').replace(/^[-—,;: ]+|[-—,;: ]+$/g, '');
  const only = found.cults.length === 1 ? found.cults[0] : undefined;
  const cult = name ? cultCalled(name, found) : only;
  if (!points || !cult || (cult.runePoints > 0 && cult.runePoints !== points.full)) return false;
  givePoints(cult, points);
  return true;
}

/** `5 (Orlanth 3, Issaries 2)` is its parts. */
function partsOf(entry: string, found: Adventurer): string[] {
  const [, total, inside = ''] = /^(\d+) ?\((.*\d.*)\)$/.exec(entry) ?? [];
  if (!/\p{Lu}/u.test(inside)) return [entry];
  const parts = cut(inside, /[,;+]| and /).map(oneLine);
  if (sum(parts.map((part) => Number(/\d+/.exec(part)))) !== Number(total))
    found.assumed.push(`The Rune points in “${entry}” do not add up. Each cult gets the number beside its name.`);
  return parts;
}

/** `3 (Ernalda), 1/2 (Issaries)`, `Ernalda 3`, or a bare number for the cult that is `meant`. */
export function readRunePoints(head: string, body: string, found: Adventurer, meant?: FoundCult): string {
  const [entries, rest] = entriesOf(body);
  const headed = /\((?!current|max|total)(.+)\)/i.exec(head)?.[1];
  const isList = /^\s*\n\D/.test(body);
  const left = entries.flatMap(({ text, isApart }) =>
    partsOf(text, found).flatMap((entry) => {
      const at = Math.max(0, entry.search(/\d/));
      const [points, after] = readPoints(head, entry.slice(at));
      const aside = (at > 0 ? entry.slice(0, at) : after).replace(/\b(with|for|points?)\b|:| - /gi, '').trim();
      const named = aside.replace(/^\((.*)\)$|\($/, '$1').trim();
      const name = named || headed;
      const held = name ? cultCalled(name, found) : meant;
      const isNew = name && /^\p{Lu}\D{1,60}$/u.test(name) && (!isApart || isList || aside.startsWith('('));
      if (!points || (isApart && !named) || !(held || isNew)) return isApart ? entry : `Rune points ${entry}`;
      if (!held && isApart && isList) found.assumed.push(`${name} is taken to be a cult.`);
      givePoints(held ?? joined(name ?? '', found), points);
      return [];
    }),
  );
  return [...left, rest].join('\n');
}
