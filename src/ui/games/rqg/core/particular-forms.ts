import { parseNotation } from '#dice/notation.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import { nameKey } from '#engine/words.ts';
import { abilityOf, categoryOf, nameOnSheet, namesOf, ratingOf, spelled } from '#games/rqg/core/abilities.ts';
import { isCharacteristic } from '#games/rqg/core/characteristics.ts';
import {
  type Cult,
  MAGIC_NAMES,
  MAGICS,
  RANK_NAMES,
  RANKS,
  type Rank,
  type Spell,
  type Weapon,
} from '#games/rqg/core/particulars.ts';
import { STANDARD_SKILLS, standardSkill, WEAPON_SKILLS } from '#games/rqg/core/skills.ts';
import { bonusOf, usualBonus } from '#games/rqg/core/weapons.ts';
import { leavingWarning } from '#games/rqg/heroquest/pacts.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';
import { SPELLS } from '#games/rqg/magic/recipes.ts';
import type { RqgEvent, RqgSheet } from '#games/rqg/rules.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import type { ActiveRqg } from './seat.ts';

const REMOVALS = { cults: 'rqg.cult-left', weapons: 'rqg.weapon-removed', spells: 'rqg.spell-removed' } as const;

interface Entry {
  readonly noun: string;
  /** Left out for a new one. */
  readonly name?: string;
  readonly list: keyof typeof REMOVALS;
  readonly suggestions?: readonly string[];
  readonly help?: string;
  readonly fields: Fields;

  events(name: string, values: Values): RqgEvent[];
}

function editEntry(active: ActiveRqg, { noun, name, list, suggestions, help, fields, events }: Entry): void {
  const taken = new Set([...active.sheet()[list].keys()].filter((other) => other !== name).map(nameKey));
  const check = (typed: string): string | undefined =>
    typed !== name && taken.has(nameKey(typed)) ? `${typed} is on the sheet already.` : undefined;
  ask({
    title: name ?? `Add a ${noun}`,
    fields: [{ kind: 'text', key: 'name', label: 'Name', initial: name, suggestions, check }, ...fields],
    help,
    corrects: name !== undefined,
    onSubmit(values) {
      const to = values.text('name');
      const renamed: RqgEvent[] = name && name !== to ? [{ type: 'rqg.entry-renamed', list, from: name, to }] : [];
      return active.edit(`Writing in ${to}`, [...renamed, ...events(to, values)]);
    },
    other: name
      ? { label: 'Remove', act: () => active.edit(`Removing ${name}`, [{ type: REMOVALS[list], name }]) }
      : undefined,
  });
}

export function editCult(active: ActiveRqg, from?: Cult): void {
  const options = RANKS.map((id) => ({ id, label: RANK_NAMES[id] }));
  editEntry(active, {
    noun: 'cult',
    name: from?.name,
    list: 'cults',
    help: from && leavingWarning(active.sheet() as HeroSheet, from.name),
    fields: [
      { kind: 'one', key: 'rank', label: 'Rank', options, initial: from?.rank ?? 'initiate' },
      { kind: 'number', key: 'points', label: 'Rune points, when full', min: 0, max: 999, initial: from?.runePoints },
    ],

    events: (name, values) => [
      {
        type: 'rqg.cult-set',
        from,
        cult: { name, rank: values.text('rank') as Rank, runePoints: values.number('points') },
      },
    ],
  });
}

export function editSpell(active: ActiveRqg, from?: Spell): void {
  const options = MAGICS.map((id) => ({ id, label: MAGIC_NAMES[id] }));
  function fields(above: Values): Fields {
    const listed = SPELLS.find(({ name }) => nameKey(name) === nameKey(above.text('name')));
    const magic = from?.magic ?? (listed?.cost?.of === 'Rune' ? 'rune' : 'spirit');
    const initial = from ? (from.points ?? 0) : (listed?.cost?.points ?? 1);
    return [
      { kind: 'one', key: 'magic', label: 'Kind', options, initial: magic },
      { kind: 'number', key: 'points', label: 'Points', hint: '0 to leave them out.', min: 0, max: 99, initial },
    ];
  }
  editEntry(active, {
    noun: 'spell',
    name: from?.name,
    list: 'spells',
    suggestions: SPELLS.map(({ name }) => name),
    fields: [fields],

    events(name, values) {
      const spell = {
        name,
        magic: values.text('magic') as Spell['magic'],
        points: values.number('points') || undefined,
      };
      return [{ type: 'rqg.spell-set', from, spell }];
    },
  });
}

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

export function editWeapon(active: ActiveRqg, from?: Weapon): void {
  const sheet = active.sheet();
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
  editEntry(active, {
    noun: 'weapon',
    name: from?.name,
    list: 'weapons',
    suggestions: [...WEAPON_SKILLS.keys()],
    fields: [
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
    ],

    events(name, values) {
      const skill = spelled(sheet, 'skill', values.text('skill'));
      const [damage, bonus] = [values.text('damage'), values.text('bonus')];
      const weapon = { name, skill, damage, addsBonus: bonus !== 'none', halved: bonus === 'half' || undefined };
      return [...skillEvents(active.sheet(), skill, values), { type: 'rqg.weapon-set', from, weapon }];
    },
  });
}

export function editReputation(active: ActiveRqg): void {
  const from = active.sheet().reputation;
  ask({
    title: 'Reputation',
    fields: [{ kind: 'number', key: 'to', label: 'Reputation, in percent', min: 0, max: 999, initial: from }],
    onSubmit(values) {
      const to = values.number('to');
      return active.edit('Writing in Reputation', to === from ? [] : [{ type: 'rqg.reputation-set', from, to }]);
    },
  });
}

export function editNotes(active: ActiveRqg): void {
  const from = active.sheet().notes;
  ask({
    title: 'Notes',
    fields: [{ kind: 'text', key: 'to', label: 'Gear, kin, debts', long: true, optional: true, initial: from }],
    onSubmit(values) {
      const to = values.text('to');
      return active.edit('Notes', to === from ? [] : [{ type: 'rqg.notes-set', from, to }]);
    },
  });
}
