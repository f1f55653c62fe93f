import { PlayError } from '#engine/errors.ts';
import { listed } from '#engine/words.ts';
import { CHARACTERISTICS } from '../../core/characteristics.ts';
import { abilityName, kindOf, oneLine, recased, usualCategory } from '../../core/names.ts';
import { type Adventurer, blankAdventurer, finished, LIMITS, type Rated, refusePast } from '../common/adventurer.ts';
import { type Block, blocksOf } from './blocks.ts';
import { breaksOff, readRatings } from './lists.ts';
import { readCults, readMemberships, readPool, readRunePoints, readSpells } from './particulars.ts';
import { categoryHeaded, type Section, sectionsOf } from './sections.ts';
import { tidy } from './tidy.ts';
import { readWeaponList, readWeaponTable, tableBreaksOff } from './weapons.ts';

const MOST_TEXT = 200_000;

function rated(kind: Rated['kind'], written: string, rating: number, heading?: Partial<Rated>): Rated {
  const name = abilityName(kind, written);
  if (kind !== 'skill') return { kind, name, rating };
  // Weapons share the manipulation modifier, so they are often listed under it.
  const usual = usualCategory(name);
  const isWeapon = usual === 'weapons' && heading?.category === 'manipulation';
  return { kind, name, rating, ...heading, category: (isWeapon ? usual : heading?.category) ?? usual };
}

const isPair = (name: string): boolean => !kindOf(name) && name.split('/').every((half) => kindOf(half) === 'rune');

function readList(kind: Rated['kind'], body: string, found: Adventurer, heading?: Partial<Rated>): string {
  const { entries, unread } = readRatings(body);
  for (const { name, rating } of entries) {
    // A line such as `Spirit Combat: 55%` often follows the Runes or Passions with no label of its own.
    const isSkill = kindOf(name) === 'skill';
    if (/^reputation$/i.test(name)) found.reputation = rating;
    else if (kind === 'rune' && isPair(name)) unread.push(`${name} ${rating}% (which of the two?)`);
    else found.abilities.push(rated(isSkill ? 'skill' : kind, name, rating, heading));
  }
  return unread.join('\n');
}

/** A line under no label is taken only if it is all well-known abilities. */
function readStray(line: string, found: Adventurer): void {
  const { entries, unread } = readRatings(line);
  const abilities = entries.flatMap(({ name, rating }) => {
    const kind = kindOf(name);
    return kind ? [rated(kind, name, rating)] : [];
  });
  if (line.includes('%') && unread.length === 0 && abilities.length === entries.length)
    found.abilities.push(...abilities);
  else if (/[\p{L}\p{N}]/u.test(line)) found.unread.push(oneLine(line).replace(/^[.,;] ?|[,;]$/g, ''));
}

/** Adds a section to the adventurer, and returns the text that it did not understand. */
function readSection(section: Section, found: Adventurer): string {
  const { kind, head, body } = section;
  switch (kind) {
    case 'rune':
    case 'passion':
    case 'skill':
      return readList(kind, body, found);
    case 'category':
      if (/^magic\W*$/i.test(head) && !/%/.test(body)) return body.trim() && head + body;
      return readList('skill', body, found, categoryHeaded(head));
    case 'weaponTable':
      return readWeaponTable(head, body, found).join('\n');
    case 'weapons':
      if (/\d/.test(head)) return readList('skill', body, found, { ...categoryHeaded(head), category: 'weapons' });
      return readWeaponList(body, found).join('\n');
    case 'spiritSpells':
      return readSpells('spirit', body, found);
    case 'runeSpells':
      return readSpells('rune', body, found);
    case 'sorcerySpells':
      return readSpells('sorcery', body, found);
    case 'cults':
      return readCults(body, found);
    case 'runePoints':
      return readRunePoints(head, body, found);
    case 'hit':
    case 'magic':
    case 'reputation': {
      const [pool, rest] = readPool(body);
      if (!pool || found[kind] !== undefined) return head + body;
      if (kind === 'reputation') found.reputation = pool.full;
      else found[kind] = pool;
      return rest.replace(/^ ?%? ?\(/, `${oneLine(head)} (`);
    }
    case 'notes':
      found.notes = `${found.notes}\n${body.trim()}`.trim();
      return '';
    case 'other':
      // It may be about a horse or a bound spirit, so no rating in it is taken for the character's.
      found.unread.push(oneLine(head + (body.split('\n')[0] ?? '')));
      return body.split('\n').slice(1).join('\n');
    default:
      return body;
  }
}

function readBlock({ name, doubt, description, passedOver, characteristics, sections }: Block): Adventurer {
  const found = { ...blankAdventurer(), characteristics, notes: description };
  if (name) found.name = recased(oneLine(name));
  if (doubt) found.assumed.push(doubt);
  found.unread.push(...passedOver);
  readMemberships(description, found);
  // Bare Rune points belong to a cult that may be named further down.
  const inOrder = sections.toSorted((a, b) => Number(a.kind === 'runePoints') - Number(b.kind === 'runePoints'));
  for (const section of inOrder) for (const line of readSection(section, found).split('\n')) readStray(line, found);
  const missing = CHARACTERISTICS.filter((each) => !(each in characteristics));
  if (missing.length > 0) found.assumed.push(`No ${listed(missing)} was found. The sheet asks when a rule needs one.`);
  return finished(found);
}

function isCutOff({ kind, head, body }: Section, { characteristics }: Block): boolean {
  if (kind === 'weaponTable') return tableBreaksOff(head, body);
  if (kind === 'characteristics')
    return Object.keys(characteristics).length < 7 && (/^\p{L}{1,3}\s*$/u.test(body) || !('POW' in characteristics));
  return !/^(other|notes|name)$/.test(kind) && breaksOff(body, /^(rune|passion|skill|category)$/.test(kind));
}

/** Every character in a text, as pasted from a PDF, a blog or a forum. */
export function readStatBlocks(pasted: string): Adventurer[] {
  refusePast(MOST_TEXT, pasted.length, 'characters of text');
  const sections = sectionsOf(tidy(pasted));
  const blocks = blocksOf(sections);
  const [last, lastBlock] = [sections.at(-1), blocks.at(-1)];
  if (!last || !lastBlock || blocks.some(({ characteristics }) => Object.keys(characteristics).length < 2))
    throw new PlayError(
      'That is neither a Foundry actor nor a stat block: it has no characteristics, such as STR 12 CON 14.',
    );
  if (sections.some(({ kind, body }) => kind === 'characteristics' && /^(APP|EDU|SAN|WIS)\b/i.test(body)))
    throw new PlayError('That stat block is from another game or edition: this one has no APP, EDU, SAN or WIS.');
  if (isCutOff(last, lastBlock))
    throw new PlayError(
      `That stat block is cut off after “${oneLine(last.head + last.body).slice(-40)}”. Copy all of it.`,
    );
  refusePast(LIMITS.characters, blocks.length, 'characters');
  return blocks.map(readBlock);
}
