import * as v from 'valibot';
import { parseNotation } from '#dice/notation.ts';
import { PlayError } from '#engine/errors.ts';
import { counted, nameKey } from '#engine/words.ts';
import type { Rank, Weapon } from '../../core/particulars.ts';
import { type Adventurer, blankAdventurer, finished, LIMITS, refusePast } from '../common/adventurer.ts';
import { CHARACTERISTIC_NAMES } from '../common/characteristic-names.ts';
import { textOfHtml } from '../common/html.ts';
import { categoryIn, passionOf, runeOf, skillNameOf, skillOf } from './abilities.ts';
import { actorFields, documentSchema, type Item, itemSchema } from './schema.ts';

const RANKS = new Map<string, Rank>([
  ['laymember', 'lay'],
  ['initiate', 'initiate'],
  ['godtalker', 'initiate'],
  ['runepriest', 'priest'],
  ['chiefpriest', 'priest'],
  ['highpriest', 'priest'],
  ['runelord', 'lord'],
]);

const USAGES = new Map([
  ['oneHand', 'one hand'],
  ['offHand', 'off hand'],
  ['twoHand', 'two hands'],
]);

function cultOf(item: Item): Adventurer['cults'][number] {
  const held = (item.joinedCults ?? [item]).map(({ rank = '' }) => RANKS.get(nameKey(rank)));
  const highest = (['lord', 'priest', 'initiate', 'lay'] as const).find((rank) => held.includes(rank)) ?? 'none';
  const { max, value } = item.runePoints ?? {};
  return {
    name: item.deity ?? item.name,
    rank: highest === 'lord' && held.includes('priest') ? 'lord-priest' : highest,
    runePoints: Math.max(0, max ?? value ?? 0),
    left: value,
  };
}

/** A weapon for each way of holding it. The oldest files have an item type for each instead. */
function weaponsOf(item: Item, skills: ReadonlyMap<string | undefined, string>): Weapon[] {
  const usages = item.usage ?? { [item.type === 'missileweapon' ? 'missile' : 'oneHand']: item };
  const ways = Object.entries(usages).flatMap(([way, usage]) => {
    const skill =
      skills.get(usage?.skillId) ?? skills.get(usage && 'skillRqidLink' in usage ? usage.skillRqidLink?.rqid : '');
    const damage = usage?.damage?.replace(/\+ ?db$/i, '').toUpperCase() ?? '';
    return skill && !('error' in parseNotation(damage)) ? [{ way, skill, damage }] : [];
  });
  return ways.map(({ way, skill, damage }, index) => ({
    name: index === 0 ? item.name : `${item.name} (${USAGES.get(way) ?? way})`,
    skill,
    damage,
    addsBonus: way !== 'missile',
  }));
}

function readItems(raw: readonly unknown[], found: Adventurer, isCreature?: boolean): void {
  const items = raw.flatMap((each, index) => {
    const { success, output, issues } = v.safeParse(itemSchema, each);
    if (success) return [output];
    const name = v.is(v.object({ name: v.string() }), each) ? each.name : `Item ${index + 1}`;
    found.unread.push(`${name} (a field cannot be read: ${faultIn(issues[0])})`);
    return [];
  });
  const skills = new Map<string | undefined, string>();
  for (const item of items.filter(({ type }) => type === 'skill'))
    for (const link of [item.id, item.rqid]) if (link) skills.set(link, skillNameOf(item));

  const others: string[] = [];
  for (const item of items) {
    const weapons = item.type.endsWith('weapon') ? weaponsOf(item, skills) : [];
    if (weapons.length > 0) found.weapons.push(...weapons);
    else if (item.type === 'rune') found.abilities.push(runeOf(item));
    else if (item.type === 'passion') found.abilities.push(passionOf(item));
    else if (item.type === 'cult') found.cults.push(cultOf(item));
    else if (item.type === 'spiritmagic') found.spells.push({ name: item.name, magic: 'spirit', points: item.points });
    else if (item.type === 'runemagic') found.spells.push({ name: item.name, magic: 'rune', points: item.points });
    else if (item.type === 'skill') {
      const skill = skillOf(item, found.characteristics, isCreature);
      found.abilities.push(skill);
      if (!categoryIn(item))
        found.assumed.push(`${skill.name} has no known category, and is put under ${skill.category}.`);
    } else if (item.type !== 'hitlocation') others.push(item.name || 'an unnamed item');
  }
  if (others.length > 0) found.unread.push(`Gear and other items: ${others.join(', ')}`);
  const locations = items.filter(({ type }) => type === 'hitlocation').length;
  if (locations > 0) found.unread.push(counted(locations, 'hit location'));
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
  const { name, items = [], effects = [] } = document.output;
  const { success, output, issues } = v.safeParse(actorFields, fields);
  if (!success) throw new PlayError(`That Foundry actor has a value that cannot be read, at ${faultIn(issues[0])}.`);
  refusePast(LIMITS.entries, items.length, 'items for one actor');

  const { characteristics, attributes, background } = output;
  const blank = blankAdventurer();
  const found: Adventurer = {
    ...blank,
    name: name ?? blank.name,
    characteristics: Object.fromEntries(
      [...CHARACTERISTIC_NAMES].map(([short, long]) => [short, Math.max(0, characteristics[long] ?? 0)]),
    ),
    hit: { left: attributes?.hitPoints?.value },
    magic: { left: attributes?.magicPoints?.value },
    reputation: background?.reputation,
    notes: textOfHtml(background?.biography?.slice(0, 5 * LIMITS.notes) ?? ''),
  };
  if (!name) found.assumed.push('No name was found.');
  readItems(items, found, attributes?.isCreature);
  if (effects.length > 0)
    found.unread.push(`${counted(effects.length, 'active effect')}, which no rating here includes`);
  return finished(found);
}

/** One exported actor, or a list of them. */
export function readFoundry(json: unknown): Adventurer[] {
  const actors = Array.isArray(json) ? json : [json];
  if (actors.length === 0) throw new PlayError(NOT_AN_ACTOR);
  refusePast(LIMITS.characters, actors.length, 'characters');
  return actors.map(readActor);
}
