import * as v from 'valibot';
import { PlayError } from '#engine/errors.ts';
import { counted, nameKey } from '#engine/words.ts';
import { maximumHitPoints } from '../../core/attributes.ts';
import { oneLine } from '../../core/names.ts';
import type { Rank } from '../../core/particulars.ts';
import { printedDice } from '../../core/printed-damage.ts';
import { type Adventurer, blankAdventurer, finished, LIMITS, poolOf, refusePast } from '../common/adventurer.ts';
import { averageOf, spreadOf } from '../common/averages.ts';
import { CHARACTERISTIC_NAMES } from '../common/characteristic-names.ts';
import { textOfHtml } from '../common/html.ts';
import { categoryIn, passionOf, runeOf, skillOf } from './abilities.ts';
import { moveOf, readBody } from './body.ts';
import { readPossessions } from './possessions.ts';
import { actorFields, documentSchema, type Fields, type Item, itemSchema } from './schema.ts';
import { isWeapon, readWeapons } from './weapons.ts';

const RANKS = new Map<string, Rank>([
  ['laymember', 'lay'],
  ['initiate', 'initiate'],
  ['godtalker', 'initiate'],
  ['runepriest', 'priest'],
  ['chiefpriest', 'priest'],
  ['highpriest', 'priest'],
  ['runelord', 'lord'],
]);

function cultOf(item: Item): Adventurer['cults'][number] {
  const held = (item.joinedCults ?? [item]).map(({ rank = '' }) => RANKS.get(nameKey(rank)));
  const highest = (['lord', 'priest', 'initiate', 'lay'] as const).find((rank) => held.includes(rank)) ?? 'none';
  const { max, value } = item.runePoints ?? {};
  const runePoints = Math.max(0, max ?? value ?? 0);
  return {
    name: item.deity ?? item.name,
    rank: highest === 'lord' && held.includes('priest') ? 'lord-priest' : highest,
    runePoints,
    ...poolOf(runePoints, runePoints, value),
  };
}

function itemsIn(raw: readonly unknown[], found: Adventurer): Item[] {
  return raw.flatMap((each, index) => {
    const { success, output, issues } = v.safeParse(itemSchema, each);
    if (success) return [output];
    const name = v.is(v.object({ name: v.string() }), each) ? each.name : `Item ${index + 1}`;
    found.unread.push(`${name} (a field cannot be read: ${faultIn(issues[0])})`);
    return [];
  });
}

function readAbilities(items: readonly Item[], found: Adventurer, isCreature?: boolean): void {
  for (const item of items) {
    if (item.type === 'rune') found.abilities.push(runeOf(item));
    else if (item.type === 'passion') found.abilities.push(passionOf(item));
    else if (item.type === 'cult') found.cults.push(cultOf(item));
    else if (item.type === 'spiritmagic') found.spells.push({ name: item.name, magic: 'spirit', points: item.points });
    else if (item.type === 'runemagic') found.spells.push({ name: item.name, magic: 'rune', points: item.points });
    else if (item.type === 'skill') {
      const skill = skillOf(item, found.characteristics, isCreature);
      found.abilities.push(skill);
      if (!categoryIn(item))
        found.assumed.push(`${skill.name} has no known category, and is put under ${skill.category}.`);
    } else if (!/^(hitlocation|armor|gear)$/.test(item.type) && !isWeapon(item))
      found.unread.push(`${item.name || 'An unnamed item'} (${item.type || 'of no type'})`);
  }
}

/** Every actor has formulas. They count for a creature that they could have rolled, or where nobody has rolled any. */
function readCharacteristics({ characteristics, attributes }: Fields, found: Adventurer): void {
  const isUnrolled = Object.values(characteristics).every(({ value }) => value === undefined);
  const scores = [...CHARACTERISTIC_NAMES].map(([name, long]) => {
    const { value: written = 0, formula = '' } = characteristics[long] ?? {};
    const value = isUnrolled ? (averageOf(formula) ?? 0) : Math.max(0, written);
    const { least = 1, most = 0 } = spreadOf(formula) ?? {};
    const isRolled = (isUnrolled || attributes?.isCreature) && value >= least && value <= most;
    return { name, value, dice: isRolled && printedDice(formula) };
  });
  found.characteristics = Object.fromEntries(scores.map(({ name, value }) => [name, value]));
  found.dice = Object.fromEntries(scores.flatMap(({ name, dice }) => (dice ? [[name, dice]] : [])));
  if (Object.keys(found.dice).length > 0) found.role = 'bestiary';
}

/** The system has no field for them, so players write them in the biography. */
function featuresIn(notes: string): Adventurer['features'] {
  const listed = /^Chao(?:tic|s) Features?:(.*)/im.exec(notes)?.[1] ?? '';
  return listed
    .split(';')
    .map(oneLine)
    .filter((name) => !/^(none\.?)?$/i.test(name))
    .map((name) => ({ name }));
}

/** The path to the field at fault. A union keeps the rest of the path in the issue of the option that got furthest. */
function faultIn(issue: v.BaseIssue<unknown>): string {
  const deeper = issue.issues?.find(({ path }) => path);
  return [v.getDotPath(issue), deeper && faultIn(deeper)].filter(Boolean).join('.') || 'all of it';
}

const runeQuestActor = v.object({ characteristics: v.looseObject({}) });
const NOT_AN_ACTOR =
  'That is JSON, but not an actor from Foundry’s RuneQuest Glorantha system. Use Export Data on the actor.';

function readActor(raw: unknown): Adventurer {
  const document = v.safeParse(documentSchema, raw);
  const fields = document.success && (document.output.system ?? document.output.data);
  const isActor = v.is(runeQuestActor, fields) && 'power' in fields.characteristics;
  if (!document.success || !isActor) throw new PlayError(NOT_AN_ACTOR);
  const { name, items: rawItems = [], effects = [], _stats, flags } = document.output;
  const { success, output, issues } = v.safeParse(actorFields, fields);
  if (!success) throw new PlayError(`That Foundry actor has a value that cannot be read, at ${faultIn(issues[0])}.`);
  refusePast(LIMITS.entries, rawItems.length, 'items for one actor');

  const { attributes, background } = output;
  const found = blankAdventurer();
  if (name) found.name = name;
  else found.assumed.push('No name was found.');
  readCharacteristics(output, found);
  found.hit = poolOf(maximumHitPoints(found.characteristics)?.result, undefined, attributes?.hitPoints?.value);
  found.magic = poolOf(found.characteristics.POW, undefined, attributes?.magicPoints?.value);
  found.move = moveOf(attributes?.move);
  found.reputation = background?.reputation;
  found.ransom = background?.ransom;
  found.notes = textOfHtml(background?.biography?.slice(0, 5 * LIMITS.notes) ?? '');
  found.features = featuresIn(found.notes);

  const items = itemsIn(rawItems, found);
  readAbilities(items, found, attributes?.isCreature);
  readBody(items, found);
  const unused = readWeapons(items, _stats?.systemVersion ?? flags?.exportSource?.systemVersion, found);
  readPossessions(items, [...items.filter(({ type }) => type === 'gear' || type === 'armor'), ...unused], found);
  if (effects.length > 0)
    found.unread.push(`${counted(effects.length, 'active effect')}, which no rating here includes`);
  return finished(found);
}

export function readFoundry(actors: readonly unknown[]): Adventurer[] {
  if (actors.length === 0) throw new PlayError(NOT_AN_ACTOR);
  refusePast(LIMITS.characters, actors.length, 'characters');
  return actors.map(readActor);
}
