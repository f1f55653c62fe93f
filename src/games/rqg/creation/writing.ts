import type { Numbers } from '#engine/cells.ts';
import { evolved } from '#engine/world.ts';
import { categoryOf, ratingOf } from '../core/abilities.ts';
import { CHARACTERISTICS, categoryModifier } from '../core/characteristics.ts';
import type { CommonWeapon } from '../core/common-weapons.ts';
import type { RqgEvent, RqgWorld } from '../core/define.ts';
import { usualCategory } from '../core/names.ts';
import { CHAOS } from '../core/runes.ts';
import { baseChance, standardSkill } from '../core/skills.ts';
import type { Affinity, RqgSheet } from '../core/state.ts';
import { usualSkill } from '../core/weapon-commands.ts';
import { allUses } from '../core/weapons.ts';
import { HIGHEST_START, type Kind, type Plan } from './plan.ts';

// The events that bring a sheet to what a page says. Each gives none where the sheet says so already.

export function setCharacteristics({ characteristics }: RqgSheet, wanted: Numbers): RqgEvent[] {
  return CHARACTERISTICS.flatMap((name): RqgEvent[] => {
    const [from, to] = [characteristics[name], wanted.get(name)];
    return to === undefined || to === from ? [] : [{ type: 'rqg.characteristic-set', name, from, to }];
  });
}

const HUMAN_MOVE = '8';

export const startMove = ({ move }: RqgSheet): RqgEvent[] => (move ? [] : [{ type: 'rqg.move-set', to: HUMAN_MOVE }]);

export function setAffinities(sheet: RqgSheet, kind: Affinity['kind'], wanted: Numbers): RqgEvent[] {
  return [...wanted].flatMap(([ability, to]): RqgEvent[] => {
    const from = sheet.abilities.get(ability)?.rating;
    return to === from ? [] : [{ type: 'rqg.rating-set', ability, kind, from, to }];
  });
}

export function setTotals(sheet: RqgSheet, wanted: Numbers): RqgEvent[] {
  return [...wanted].flatMap(([ability, to]): RqgEvent[] => {
    const from = sheet.abilities.has(ability) ? ratingOf(sheet, ability) : undefined;
    return to === from ? [] : [{ type: 'rqg.skill-set', ability, category: categoryOf(sheet, ability), from, to }];
  });
}

/** Takes off the sheet what a page had and has no more. Chaos never goes. */
export function removeMissing(sheet: RqgSheet, had: Numbers, has: Numbers): RqgEvent[] {
  return [...had.keys()]
    .filter((ability) => !has.has(ability) && sheet.abilities.has(ability) && ability !== CHAOS)
    .map((ability) => ({ type: 'rqg.ability-removed', ability, from: ratingOf(sheet, ability) }));
}

/** A skill as it starts: its base, and as much of its gain as leaves the Total within 100. */
function startingSkill({ characteristics }: RqgSheet, ability: string, gain: number) {
  const [standard, category] = [standardSkill(ability), usualCategory(ability)];
  const base = standard ? baseChance(standard, characteristics) : 0;
  const experience = Math.max(0, Math.min(gain, HIGHEST_START - base - categoryModifier(category, characteristics)));
  return { type: 'rqg.skill-built', ability, category, base, experience } as const;
}

/** Only what differs between the plans is written, so a correction made on the sheet meanwhile stands. */
export function replan(world: RqgWorld, before: Plan, after: Plan): RqgEvent[] {
  const changed = (kind: Kind): Numbers =>
    new Map([...after[kind]].filter(([name, rating]) => before[kind].get(name) !== rating));
  const bodily = setCharacteristics(world.sheet, changed('characteristic'));
  const sheet = evolved(world, world.sheet, bodily);

  const wielded = allUses(sheet).flatMap(({ skill }) => (before.skill.has(skill) ? [[skill, 0] as const] : []));
  const skills = new Map([...wielded, ...after.skill]);
  const built = [...skills].flatMap(([name, gain]) => {
    const [skill, had] = [startingSkill(sheet, name, gain), before.skill.get(name)];
    return had !== undefined && startingSkill(world.sheet, name, had).experience === skill.experience ? [] : skill;
  });
  return [
    ...bodily,
    ...(['rune', 'passion'] as const).flatMap((kind) => [
      ...removeMissing(sheet, before[kind], after[kind]),
      ...setAffinities(sheet, kind, changed(kind)),
    ]),
    ...removeMissing(sheet, before.skill, skills),
    ...built,
  ];
}

/** A weapon's skills go on the sheet with it, at their base. */
export function carry(sheet: RqgSheet, { more, ...common }: CommonWeapon): RqgEvent[] {
  const skill = usualSkill(sheet, common.name);
  const weapon = { skill, ...common, ...(more && { more: more.map((use) => ({ skill, ...use })) }) };
  const missing = [weapon, ...(weapon.more ?? [])].map((use) => use.skill).filter((name) => !sheet.abilities.has(name));
  return [...missing.map((name) => startingSkill(sheet, name, 0)), { type: 'rqg.weapon-set', weapon }];
}
