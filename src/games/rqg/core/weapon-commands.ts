import { parseNotation } from '#dice/notation.ts';
import type { Field, Fields, Option, Values } from '#engine/field.ts';
import { capitalised, nameKey } from '#engine/words.ts';
import { abilityOf, categoryOf, nameOnSheet, namesOf, ratingOf, spelled } from './abilities.ts';
import { isCharacteristic } from './characteristics.ts';
import type { CommonWeapon } from './common-weapons.ts';
import { COMMON_WEAPONS, commonWeapon, listedWeapons } from './common-weapons.ts';
import type { RqgEvent } from './define.ts';
import { entryCommand } from './particular-commands.ts';
import type { Weapon, WrittenUse } from './particulars.ts';
import { DAMAGE_TYPES, GRIPS } from './particulars.ts';
import { STANDARD_SKILLS, standardSkill, WEAPON_SKILLS } from './skills.ts';
import type { RqgSheet } from './state.ts';
import type { Use } from './weapons.ts';
import { bonusOf, fullWeaponPoints, usesOf, usualBonus, usualGrip, usualType } from './weapons.ts';

const BONUSES = [
  { id: 'whole', label: 'Whole' },
  { id: 'half', label: 'Half' },
  { id: 'none', label: 'None' },
];

/** A weapon is used with the skill of its own name, unless the sheet has only the skill of its kind. */
export function usualSkill(sheet: RqgSheet, weapon: string): string {
  const own = spelled(sheet, 'skill', weapon);
  return sheet.abilities.has(own) ? own : (nameOnSheet(sheet, WEAPON_SKILLS.get(own) ?? own) ?? own);
}

function skillField(sheet: RqgSheet, key: string, label: string, initial: string): Field {
  const known = [...namesOf(sheet, 'skill'), ...STANDARD_SKILLS.map(({ name }) => name)];
  const suggestions = [...new Set(known)].filter((name) => categoryOf(sheet, name) === 'weapons');
  function check(typed: string): string | undefined {
    const name = spelled(sheet, 'skill', typed);
    return isCharacteristic(name) || abilityOf(sheet, name).kind !== 'skill' ? `${name} is not a skill.` : undefined;
  }
  return { kind: 'text', key, label, initial, suggestions, check };
}

/** A weapon's skill goes on the sheet with it, and among the weapon skills, where the effects on attacks find it. */
function skillEvents(sheet: RqgSheet, ability: string, total: number): RqgEvent[] {
  const category = standardSkill(ability)?.category ?? 'weapons';
  if (!sheet.abilities.has(ability)) return [{ type: 'rqg.skill-set', ability, category, to: total }];
  const to = ratingOf(sheet, ability);
  return categoryOf(sheet, ability) === 'other' ? [{ type: 'rqg.skill-set', ability, category, from: to, to }] : [];
}

export function faultInDice(text: string): string | undefined {
  const read = parseNotation(text);
  return 'error' in read ? read.error : undefined;
}

const named = (ids: readonly string[]): Option[] => ids.map((id) => ({ id, label: capitalised(id) }));

/** The fields of a further use have its grip before their keys and labels. */
const keyOf = (grip: string, key: string): string => `${grip} ${key}`.trim();

function useFields(sheet: RqgSheet, further: string, from: Partial<WrittenUse> & Pick<WrittenUse, 'skill'>): Fields {
  const labelled = (key: string, label: string) => ({
    key: keyOf(further, key),
    label: further ? `${capitalised(further)}: ${label.toLowerCase()}` : label,
  });
  const skillIn = (above: Values, grip = further): string => spelled(sheet, 'skill', above.text(keyOf(grip, 'skill')));
  const gripIn = (above: Values): Use['grip'] => (further || above.text('grip')) as Use['grip'];

  function totalField(above: Values): Fields {
    const skill = skillIn(above);
    const isAsked = !sheet.abilities.has(skill) && !(further && skill === skillIn(above, ''));
    const initial = standardSkill(skill) && ratingOf(sheet, skill);
    return [isAsked && { kind: 'number', ...labelled('total', 'Total, in percent'), min: 0, max: 999, initial }];
  }

  function bonusField(above: Values): Field {
    const usual = usualBonus(above.text('name'), skillIn(above), gripIn(above) === 'thrown' ? 'thrown' : '');
    const initial = from.addsBonus === undefined ? usual : bonusOf({ ...from, addsBonus: from.addsBonus });
    return { kind: 'one', ...labelled('bonus', 'Damage bonus'), options: BONUSES, initial };
  }

  function rankFields(above: Values): Fields {
    const grip = gripIn(above);
    if (grip === 'shot')
      return [{ kind: 'toggle', ...labelled('repeats', 'Shoots again in a round'), initial: from.repeats ?? true }];
    const hint = from.isWholeRank
      ? 'The final strike rank, with DEX and SIZ already in it.'
      : 'The weapon’s own. Your DEX and SIZ are added for you.';
    const rank = { kind: 'number', ...labelled('rank', 'Strike rank'), min: 0, max: 24, optional: true } as const;
    return [grip !== 'thrown' && { ...rank, hint, initial: from.rank }];
  }

  const { key, label } = labelled('skill', 'Skill');
  return [
    skillField(sheet, key, label, from.skill),
    totalField,
    {
      kind: 'text',
      ...labelled('damage', 'Dice'),
      hint: 'Its own damage, such as 1D8+1.',
      initial: from.damage,
      // An imported weapon's damage may be no dice at all, which must not stop its other parts being changed.
      check: (text) => (text === from.damage ? undefined : faultInDice(text)),
    },
    (above) => [
      {
        kind: 'one',
        ...labelled('type', 'Type'),
        options: named(DAMAGE_TYPES),
        initial: from.type ?? usualType(above.text('name')),
      },
      !further && {
        kind: 'one',
        key: 'grip',
        label: 'Used',
        options: named(GRIPS),
        initial: from.grip ?? usualGrip(above.text('name'), skillIn(above)),
      },
    ],
    (above) => [bonusField(above), ...rankFields(above)],
  ];
}

export function weaponFields(
  sheet: RqgSheet,
  name: string,
  from?: Weapon,
  listed: readonly CommonWeapon[] = [],
): Fields {
  const common = listed.findLast((each) => nameKey(each.name) === nameKey(name)) ?? commonWeapon(name);
  const [first, ...more] = from
    ? usesOf(from)
    : [{ ...common, skill: common?.skill ?? usualSkill(sheet, name) }, ...(common?.more ?? [])];
  function furtherFields(above: Values): Fields {
    return above.list('more').flatMap((grip) => {
      const use = more.find((each) => each.grip === grip) ?? { damage: above.text('damage'), type: above.text('type') };
      return useFields(sheet, grip, { skill: above.text('skill'), ...use } as WrittenUse);
    });
  }
  return [
    ...useFields(sheet, '', first as WrittenUse),
    {
      kind: 'number',
      key: 'hitPoints',
      label: 'Hit points',
      hint: 'What it stops in a parry. 0 if it has none.',
      min: 0,
      max: 999,
      optional: true,
      initial: from ? fullWeaponPoints(from) : common?.hitPoints,
    },
    (above) => [
      {
        kind: 'many',
        key: 'more',
        label: 'Also used',
        options: named(GRIPS.filter((grip) => grip !== above.text('grip'))),
        initial: more.map(({ grip = '' }) => grip),
      },
    ],
    furtherFields,
  ];
}

function useIn(sheet: RqgSheet, values: Values, further: string, from?: Weapon): WrittenUse {
  const key = (name: string): string => keyOf(further, name);
  const [grip, bonus] = [(further || values.text('grip')) as Use['grip'], values.text(key('bonus'))];
  const before = further ? from?.more?.find((use) => use.grip === grip) : from;
  return {
    skill: spelled(sheet, 'skill', values.text(key('skill'))),
    damage: values.text(key('damage')),
    addsBonus: bonus !== 'none',
    halved: bonus === 'half' || undefined,
    grip,
    type: values.text(key('type')) as Use['type'],
    rank: values.has(key('rank')) ? values.number(key('rank')) : undefined,
    isWholeRank: (values.has(key('rank')) && before?.isWholeRank) || undefined,
    repeats: grip === 'shot' ? values.flag(key('repeats')) : undefined,
  };
}

/** The weapon that `weaponFields` were filled in for, and the Total that was given for each of its skills. */
export function weaponIn(sheet: RqgSheet, name: string, values: Values, from?: Weapon): [Weapon, Map<string, number>] {
  const grips = ['', ...values.list('more')];
  const uses = grips.map((grip) => useIn(sheet, values, grip, from));
  const [first, ...more] = uses as [WrittenUse, ...WrittenUse[]];
  const hitPoints = values.has('hitPoints') ? values.number('hitPoints') : undefined;
  const totals = new Map<string, number>();
  for (const [place, { skill }] of uses.entries())
    if (!totals.has(skill)) totals.set(skill, values.number(keyOf(grips[place] ?? '', 'total')));
  return [{ name, ...first, hitPoints, more: more.length > 0 ? more : undefined }, totals];
}

export const writeWeapon = entryCommand<Weapon>({
  noun: 'weapon',
  list: 'weapons',
  suggestions: [...new Set([...COMMON_WEAPONS.map(({ name }) => name), ...WEAPON_SKILLS.keys()])],
  listed: (world) => listedWeapons.ask(world).map(({ name }) => name),
  form: (world, from) => ({
    fields: [(above) => weaponFields(world.sheet, above.text('name'), from, listedWeapons.ask(world))],
  }),
  events(sheet, name, values, from) {
    const [weapon, totals] = weaponIn(sheet, name, values, from);
    return [
      ...[...totals].flatMap(([skill, total]) => skillEvents(sheet, skill, total)),
      { type: 'rqg.weapon-set', from, weapon },
    ];
  },
});
