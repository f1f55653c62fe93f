import { parseNotation } from '#dice/notation.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import { abilityOf, categoryOf, nameOnSheet, namesOf, ratingOf, spelled } from './abilities.ts';
import { isCharacteristic } from './characteristics.ts';
import type { RqgEvent } from './define.ts';
import { entryCommand } from './particular-commands.ts';
import type { Weapon } from './particulars.ts';
import { STANDARD_SKILLS, standardSkill, WEAPON_SKILLS } from './skills.ts';
import type { RqgSheet } from './state.ts';
import { bonusOf, usualBonus } from './weapons.ts';

const BONUSES = [
  { id: 'whole', label: 'Whole' },
  { id: 'half', label: 'Half' },
  { id: 'none', label: 'None' },
];

/** A weapon is used with the skill of its own name, unless the sheet has only the skill of its kind. */
function usualSkill(sheet: RqgSheet, weapon: string): string {
  const own = spelled(sheet, 'skill', weapon);
  return sheet.abilities.has(own) ? own : (nameOnSheet(sheet, WEAPON_SKILLS.get(own) ?? own) ?? own);
}

function skillField(sheet: RqgSheet, initial: string): Field {
  const known = [...namesOf(sheet, 'skill'), ...STANDARD_SKILLS.map(({ name }) => name)];
  const suggestions = [...new Set(known)].filter((name) => categoryOf(sheet, name) === 'weapons');
  function check(typed: string): string | undefined {
    const name = spelled(sheet, 'skill', typed);
    return isCharacteristic(name) || abilityOf(sheet, name).kind !== 'skill' ? `${name} is not a skill.` : undefined;
  }
  return { kind: 'text', key: 'skill', label: 'Skill', initial, suggestions, check };
}

/** A weapon's skill goes on the sheet with it, and among the weapon skills, where the effects on attacks find it. */
function skillEvents(sheet: RqgSheet, ability: string, values: Values): RqgEvent[] {
  const category = standardSkill(ability)?.category ?? 'weapons';
  if (!sheet.abilities.has(ability)) return [{ type: 'rqg.skill-set', ability, category, to: values.number('total') }];
  const to = ratingOf(sheet, ability);
  return categoryOf(sheet, ability) === 'other' ? [{ type: 'rqg.skill-set', ability, category, from: to, to }] : [];
}

function weaponFields(sheet: RqgSheet, from?: Weapon): Fields {
  function totalField(above: Values): Fields {
    const skill = spelled(sheet, 'skill', above.text('skill'));
    const initial = standardSkill(skill) && ratingOf(sheet, skill);
    return [
      !sheet.abilities.has(skill) && {
        kind: 'number',
        key: 'total',
        label: 'Total, in percent',
        min: 0,
        max: 999,
        initial,
      },
    ];
  }
  function check(text: string): string | undefined {
    // An imported weapon's damage may be no dice at all, which must not stop its other parts being changed.
    if (text === from?.damage) return undefined;
    const read = parseNotation(text);
    return 'error' in read ? read.error : undefined;
  }

  return [
    (above) => [skillField(sheet, from?.skill ?? usualSkill(sheet, above.text('name')))],
    totalField,
    {
      kind: 'text',
      key: 'damage',
      label: 'Dice',
      hint: 'Its own damage, such as 1D8+1.',
      initial: from?.damage,
      check,
    },
    (above) => {
      const initial = from ? bonusOf(from) : usualBonus(above.text('name'), above.text('skill'));
      return [{ kind: 'one', key: 'bonus', label: 'Damage bonus', options: BONUSES, initial }];
    },
  ];
}

export const writeWeapon = entryCommand<Weapon>({
  noun: 'weapon',
  list: 'weapons',
  suggestions: [...WEAPON_SKILLS.keys()],
  form: ({ sheet }, from) => ({ fields: weaponFields(sheet, from) }),
  events(sheet, name, values, from) {
    const skill = spelled(sheet, 'skill', values.text('skill'));
    const [damage, bonus] = [values.text('damage'), values.text('bonus')];
    const weapon = { name, skill, damage, addsBonus: bonus !== 'none', halved: bonus === 'half' || undefined };
    return [...skillEvents(sheet, skill, values), { type: 'rqg.weapon-set', from, weapon }];
  },
});
