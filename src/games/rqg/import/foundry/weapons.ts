import { parseNotation } from '#dice/notation.ts';
import { nameKey } from '#engine/words.ts';
import { abilityName } from '../../core/names.ts';
import { DAMAGE_TYPES, type WrittenUse } from '../../core/particulars.ts';
import { type Damage, printedDice, statedDamage, withBonus } from '../../core/printed-damage.ts';
import { usualBonus, usualGrip } from '../../core/weapons.ts';
import type { Adventurer, FoundWeapon } from '../common/adventurer.ts';
import { skillNameOf } from './abilities.ts';
import type { Item, Usage } from './schema.ts';

/** From this version of the system, a damage says for itself whether it takes the bonus. */
const STATES_BONUS_FROM = 3;
const OLD_LINK = /^i\.skill\.\[(.*)\] \/ \[(.*)\]$/;

export const isWeapon = ({ type }: Item): boolean => type.endsWith('weapon');

/** The usual way of holding it comes first. The oldest files have an item type for each way instead. */
function usagesOf(item: Item): [way: string, usage: Usage][] {
  const usages = item.usage ?? { [item.type === 'missileweapon' ? 'missile' : 'oneHand']: item };
  return Object.entries(usages)
    .flatMap(([way, usage]): [string, Usage][] => (usage ? [[way, usage]] : []))
    .sort(([a], [b]) => Number(b === item.defaultUsage) - Number(a === item.defaultUsage));
}

/** A use with no link to a skill is one that the weapon does not have. A link that leads nowhere falls back on names. */
function skillFor(
  { skillId, skillOrigin, skillRqidLink: link }: Usage,
  weapon: Item,
  skills: readonly Item[],
): string | undefined {
  const [, origin = skillOrigin, id = skillId] = OLD_LINK.exec(link?.rqid ?? '') ?? [];
  if (!id && !origin && (!link?.rqid || OLD_LINK.test(link.rqid))) return undefined;
  const called =
    (name = '') =>
    (skill: Item): boolean =>
      nameKey(skillNameOf(skill)) === nameKey(name);
  const tests = [
    (skill: Item) => id && skill.id === id,
    (skill: Item) => link?.rqid && skill.rqid === link.rqid.toLowerCase(),
    (skill: Item) => origin && (skill.source === origin || skill.id === origin.split('.').at(-1)),
    called(link?.name),
    called(weapon.name),
  ];
  const skill = tests.map((test) => skills.find(test)).find(Boolean);
  return skill ? skillNameOf(skill) : abilityName('skill', link?.name ?? weapon.name);
}

function damageOf(written: string, way: string, item: Item, statesBonus: boolean): Damage {
  const missile = item.isThrownWeapon || usualBonus(item.name) === 'half' ? 'half' : 'none';
  const implied = way === 'missile' ? missile : 'whole';
  return statedDamage(written) ?? withBonus(printedDice(written), statesBonus ? 'none' : implied);
}

function gripOf(way: string, item: Item): WrittenUse['grip'] {
  if (way !== 'missile') return way === 'twoHand' ? 'two-handed' : 'one-handed';
  return !item.isThrownWeapon && (item.isProjectileWeapon || usualGrip(item.name) === 'shot') ? 'shot' : 'thrown';
}

function useOf(way: string, usage: Usage, skill: string, item: Item, statesBonus: boolean): WrittenUse {
  const grip = gripOf(way, item);
  const type = usage.combatManeuvers
    ?.map(({ damageType }) => DAMAGE_TYPES.find((each) => each === damageType))
    .find(Boolean);
  return {
    skill,
    ...damageOf(usage.damage ?? '0', way, item, statesBonus),
    grip,
    ...(type && { type }),
    ...(way !== 'missile' && usage.strikeRank !== undefined && { rank: Math.max(0, usage.strikeRank) }),
    // A rate of 0 stands for as many shots as the strike ranks allow.
    ...(grip === 'shot' && item.rate !== undefined && { repeats: item.rate === 0 }),
  };
}

/** Reads every use of every weapon, and returns the items that have none, such as arrows. */
export function readWeapons(items: readonly Item[], version: string | undefined, found: Adventurer): Item[] {
  const [skills, weapons] = [items.filter(({ type }) => type === 'skill'), items.filter(isWeapon)];
  const statesBonus =
    Number.parseInt(version ?? '', 10) >= STATES_BONUS_FROM ||
    weapons.flatMap(usagesOf).some(([, { damage }]) => statedDamage(damage ?? ''));
  const unused = weapons.filter((item) => {
    const uses = usagesOf(item).flatMap(([way, usage]) => {
      const skill = skillFor(usage, item, skills);
      return skill ? { way, use: useOf(way, usage, skill, item, statesBonus) } : [];
    });
    const { max, value = max } = item.hitPoints ?? {};
    const points = max !== undefined &&
      max >= 0 && { hitPoints: max, ...(value !== undefined && value < max && { spent: max - Math.max(0, value) }) };
    // The sheet has one use for each grip, so a weapon that is also held in the off hand is listed twice.
    const offHand = uses.some(({ way }) => way === 'oneHand') ? uses.find(({ way }) => way === 'offHand') : undefined;
    const [first, ...more] = uses.filter((each) => each !== offHand).map(({ use }) => use);
    const weapon = (name: string, use: WrittenUse): FoundWeapon => ({ name, ...use, ...points });
    if (first) found.weapons.push({ ...weapon(item.name, first), ...(more.length > 0 && { more }) });
    if (offHand) found.weapons.push(weapon(`${item.name} (off hand)`, offHand.use));
    return !first;
  });
  if (
    !statesBonus &&
    !version &&
    found.weapons.some(({ addsBonus, damage }) => addsBonus && !('error' in parseNotation(damage)))
  )
    found.assumed.push('No weapon says whether it takes the damage bonus, so each takes its usual share.');
  return unused;
}
