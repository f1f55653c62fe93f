import { listed } from '#engine/words.ts';
import type { Location } from '../../combat/bodies.ts';
import { maximumHitPoints, maximumMagicPoints } from '../../core/attributes.ts';
import { CHARACTERISTICS } from '../../core/characteristics.ts';
import { oneLine, recased } from '../../core/names.ts';
import { withBonus } from '../../core/printed-damage.ts';
import {
  type Adventurer,
  blankAdventurer,
  type FoundCult,
  type FoundStore,
  finished,
  poolOf,
  type Rated,
} from '../common/adventurer.ts';
import { spreadOf } from '../common/averages.ts';
import { mergeWeaponSkills, readList, readStray } from './abilities.ts';
import { readAside } from './asides.ts';
import { checkDerived, DAMAGE_BONUS, readFeatures, readMove } from './attributes.ts';
import type { Block } from './blocks.ts';
import type { Score } from './characteristics.ts';
import { isMembership, readCults, readMemberships, readRank, readRunePoints } from './cults.ts';
import { firstSentence } from './lists.ts';
import { bodyOf, readArmour, readLocations } from './locations.ts';
import { type Points, readPoints } from './points.ts';
import { addStoresBeside, readGear, readRansom, readStoresBeside } from './possessions.ts';
import { categoryHeaded, hasModifier, type Section } from './sections.ts';
import { readSpells } from './spells.ts';
import { addCommonWeapons, noteAssumedTypes } from './usual-weapons.ts';
import { readWeaponList, readWeaponTable } from './weapons.ts';

/** What has been read of a block, with the parts that can be settled only once all of it has been. */
interface Reading {
  readonly found: Adventurer;
  readonly hit: Points;
  readonly magic: Points;
  readonly locations: Location[];
  readonly armour: string[];
  /** The stores that were named beside the magic points. */
  readonly stores: FoundStore[];
  /** The skills that came with a weapon. */
  readonly tabled: Rated[];
  /** Those of them that are listed as weapons, and not merely as skills. */
  readonly attacks: Rated[];
  /** The cult that the section before was about. */
  cult?: FoundCult;
}

function readPool({ kind, head, body }: Section, reading: Reading): string {
  const [[points, after], pool] = [readPoints(head, body), kind === 'hit' ? reading.hit : reading.magic];
  if (!points || Object.keys(points).some((key) => key in pool)) return head + body;
  Object.assign(pool, points);
  const rest = kind === 'magic' ? readStoresBeside(after, pool, reading.found, reading.stores) : after;
  return rest.replace(/^ ?\(/, `${oneLine(head)} (`);
}

function readReputation({ head, body }: Section, found: Adventurer): string {
  const [points, rest] = readPoints('', body);
  if (!points || found.reputation !== undefined) return head + body;
  found.reputation = points.full;
  return rest.replace(/^ ?%? ?\(/, `${oneLine(head)} (`);
}

function readWeapons({ kind, head, body }: Section, { found, tabled, attacks }: Reading): string {
  if (kind === 'weapons' && hasModifier(head))
    return readList('skill', body, found, { ...categoryHeaded(head), category: 'weapons' });
  const before = found.abilities.length;
  const left = kind === 'weapons' ? readWeaponList(body, found) : readWeaponTable(head, body, found);
  tabled.push(...found.abilities.slice(before));
  if (!/skills/i.test(head)) attacks.push(...found.abilities.slice(before));
  return left.join('\n');
}

/** It may be about a horse or a bound spirit, so no skill on its line is taken for the character's. */
function passOver({ head, body }: Section, found: Adventurer): string {
  const [line = '', ...below] = body.split('\n');
  const isRead = line.includes('%') && readStray(line, found, ['rune', 'passion']) === '';
  if (isRead) found.assumed.push(`What follows “${oneLine(head)}” is taken to be the character’s own.`);
  else found.unread.push(oneLine(head + line));
  return below.join('\n');
}

const MAGIC_OF = {
  spiritSpells: 'spirit',
  runeSpells: 'rune',
  sorcerySpells: 'sorcery',
  anySpells: undefined,
} as const;

/** Adds a section to the reading, and returns the text that it did not understand. */
function readSection(section: Section, reading: Reading): string {
  const [{ kind, head, body }, { found }] = [section, reading];
  switch (kind) {
    case 'rune':
    case 'passion':
    case 'skill':
      return readList(kind, body, found);
    case 'category':
      if (/^magic\W*$/i.test(head) && !/%/.test(body)) return readSpells(undefined, body, found);
      return readList('skill', body, found, { ...categoryHeaded(head), isExact: /skills:$/.test(head) });
    case 'weaponTable':
    case 'weapons':
      return readWeapons(section, reading);
    case 'spiritSpells':
    case 'runeSpells':
    case 'sorcerySpells':
    case 'anySpells':
      return readSpells(MAGIC_OF[kind], body, found);
    case 'cults':
      return readCults(body, found);
    case 'rank':
      return readRank(head, body, found);
    case 'runePoints':
      return readRunePoints(head, body, found, found.cults.length === 1 ? found.cults[0] : reading.cult);
    case 'hit':
    case 'magic':
      return readPool(section, reading);
    case 'reputation':
      return readReputation(section, found);
    case 'move':
      return readMove(head, body, found);
    case 'derived':
      return checkDerived(head, body, found);
    case 'locations':
      return readLocations(head, body, reading.locations);
    case 'armour': {
      const [armour, rest] = /^\s*\d+\n/.test(body) ? body.trimStart().split(/\n(.*)/s) : firstSentence(body);
      reading.armour.push(oneLine(armour ?? ''));
      return rest ?? '';
    }
    case 'features':
      return readFeatures(body, found);
    case 'gear':
      return readGear(head, body, found);
    case 'ransom':
      return readRansom(head, body, found);
    case 'notes':
      found.notes = `${found.notes}\n${body.trim()}`.trim();
      return '';
    case 'characteristics':
    case 'heading':
      return body;
    default:
      return head === '' ? body : passOver(section, found);
  }
}

function readScores(scores: readonly Score[], found: Adventurer): void {
  found.characteristics = Object.fromEntries(scores.map(({ name, value }) => [name, value]));
  for (const { name, value, remark } of scores)
    if (remark && value !== undefined)
      found.guesses.push({
        name,
        value,
        text: `${name} is written as ${value}${remark}, and is taken to be ${value}.`,
      });
  const rolled = scores.flatMap(({ name, dice, value = 0 }) => {
    const spread = spreadOf(dice ?? '');
    if (dice && !spread) found.unread.push(`The dice for ${name}, ${dice}`);
    return spread ? { name, dice, isAverage: Math.abs(value - spread.mean) <= 1 } : [];
  });
  found.dice = Object.fromEntries(rolled.map(({ name, dice }) => [name, dice]));
  const missing = CHARACTERISTICS.filter((each) => !(each in found.characteristics));
  if (rolled.length > 0 && rolled.every(({ isAverage }) => isAverage)) found.role = 'bestiary';
  if (scores.every(({ value }) => value === undefined)) found.role = 'foe';
  else if (missing.length > 0)
    found.assumed.push(`No ${listed(missing)} was found. The sheet asks when a rule needs one.`);
}

/** Where a sheet states its damage bonus and no weapon shows it, the weapons' dice are their own. */
function addStatedBonus(found: Adventurer): void {
  const isBare = ({ addsBonus, damage }: Adventurer['weapons'][number]): boolean =>
    addsBonus === undefined && !/D.*D/.test(damage);
  if (found.weapons.some(({ addsBonus }) => addsBonus) || !found.weapons.some(isBare)) return;
  found.assumed.push('The damage bonus is listed apart, so it is added to the melee weapons.');
  found.weapons = found.weapons.map((weapon) =>
    isBare(weapon) ? { ...weapon, ...withBonus(weapon.damage, 'whole') } : weapon,
  );
}

function settle({ found, hit, magic, locations, armour, stores, tabled, attacks }: Reading): void {
  const [hitPoints, magicPoints] = [maximumHitPoints, maximumMagicPoints].map(
    (of) => of(found.characteristics)?.result,
  );
  found.hit = poolOf(hitPoints, hit.full ?? hitPoints ?? hit.left, hit.left);
  found.magic = poolOf(magicPoints, magic.full ?? magicPoints ?? magic.left, magic.left);
  if (locations.length > 0) found.body = bodyOf(locations, found.hit.full ?? hitPoints);
  for (const worn of armour.filter((text) => !/^(none|0|[-—])?$/i.test(text))) {
    const isPlaced = found.body.some((location) => location.armour > 0) || readArmour(worn, found);
    if (!isPlaced) found.unread.push(`Armor: ${worn}`);
    else if (/\p{L}{3}/u.test(worn.replace(/points?|pts/gi, ''))) found.notes = `${found.notes}\nArmor: ${worn}`.trim();
  }
  addStoresBeside(stores, found);
  addCommonWeapons(attacks, found);
  noteAssumedTypes(found);
  mergeWeaponSkills(found, tabled);
}

/** A membership on a line of its own needs no label, except where it may be someone else's. */
function withCultsApart(section: Section): Section[] {
  if (/^(cults|notes|companion|other|unknown)$/.test(section.kind)) return [section];
  const [first = '', ...below] = section.body.split('\n');
  const lines = section.head.endsWith('\n') ? ['', first, ...below] : [first, ...below];
  const isCult = (line: string, at: number): boolean => at > 0 && isMembership(line);
  if (!lines.some(isCult)) return [section];
  return [
    { ...section, body: lines.map((line, at) => (isCult(line, at) ? '' : line)).join('\n') },
    ...lines.filter(isCult).map((body): Section => ({ kind: 'cults', head: '', body, startsLine: true })),
  ];
}

export function readBlock(block: Block): Adventurer {
  const { name, doubt, description, passedOver, assumed, scores } = block;
  const sections = block.sections.flatMap(withCultsApart);
  const found: Adventurer = { ...blankAdventurer(), unread: [...passedOver], assumed: [doubt ?? [], assumed].flat() };
  const reading: Reading = {
    found,
    hit: {},
    magic: {},
    locations: [],
    armour: [],
    stores: [],
    tabled: [],
    attacks: [],
  };
  if (name) found.name = recased(oneLine(name));
  readScores(scores, found);
  readMemberships(description, found);
  const isProse = (line: string): boolean => !line.includes('%') || readStray(line, found) !== '';
  found.notes = description.split('\n').filter(isProse).join('\n');

  // Bare Rune points may belong to a cult that is named further down.
  const firstCult = sections.findIndex(({ kind }) => kind === 'cults');
  const waiting = sections.filter(({ kind }, place) => kind === 'runePoints' && place < firstCult);
  for (const section of [...sections.filter((each) => !waiting.includes(each)), ...waiting]) {
    const cults = found.cults.length;
    const lines = readSection(section, reading).split('\n');
    found.unread.push(...lines.map((line) => readStray(line, found)).filter(Boolean));
    if (section.kind !== 'rank')
      reading.cult = section.kind === 'cults' && found.cults.length === cults + 1 ? found.cults.at(-1) : undefined;
  }
  for (const section of sections) readAside(section, found);
  if (sections.some(({ kind, head }) => kind === 'derived' && DAMAGE_BONUS.test(head))) addStatedBonus(found);
  settle(reading);
  return finished(found);
}
