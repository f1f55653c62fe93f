import { parseNotation } from '#dice/notation.ts';
import { abilityOf, categoryOf, nameOnSheet, namesOf, ratingOf } from '#games/rqg/abilities.ts';
import { isCharacteristic } from '#games/rqg/characteristics.ts';
import {
  type Cult,
  MAGIC_NAMES,
  MAGICS,
  RANK_NAMES,
  RANKS,
  type Rank,
  type Spell,
  type Weapon,
} from '#games/rqg/particulars.ts';
import { SPELLS } from '#games/rqg/recipes.ts';
import type { RqgEvent, RqgSheet } from '#games/rqg/rules.ts';
import { STANDARD_SKILLS, standardSkill } from '#games/rqg/skills.ts';
import { plain } from '#games/words.ts';
import type { Field, Fields, Values } from '#machines/field.ts';
import { ask } from '../parts/FormDialog.tsx';
import type { RqgSeat } from './seat.ts';

interface Entry {
  readonly noun: string;
  /** Left out for a new one. */
  readonly name?: string;
  readonly taken: Iterable<string>;
  readonly suggestions?: readonly string[];
  readonly fields: Fields;
  readonly removal: 'rqg.cult-left' | 'rqg.weapon-removed' | 'rqg.spell-removed';
  events(name: string, values: Values): RqgEvent[];
}

function editEntry(seat: RqgSeat, { noun, name, taken, suggestions, fields, removal, events }: Entry): void {
  const names = new Set([...taken].map(plain));
  const check = (typed: string): string | undefined =>
    names.has(plain(typed)) ? `${typed} is on the sheet already.` : undefined;
  ask({
    title: name ?? `Add a ${noun}`,
    fields: [name === undefined && { kind: 'text', key: 'name', label: 'Name', suggestions, check }, ...fields],
    onSubmit(values) {
      const named = name ?? values.text('name');
      return seat.edit(`Writing in ${named}`, events(named, values));
    },
    other: name ? { label: 'Remove', act: () => seat.edit(`Removing ${name}`, [{ type: removal, name }]) } : undefined,
  });
}

export function editCult(seat: RqgSeat, from?: Cult): void {
  const options = RANKS.map((id) => ({ id, label: RANK_NAMES[id] }));
  editEntry(seat, {
    noun: 'cult',
    name: from?.name,
    taken: seat.sheet().cults.keys(),
    fields: [
      { kind: 'one', key: 'rank', label: 'Rank', options, initial: from?.rank ?? 'initiate' },
      { kind: 'number', key: 'points', label: 'Rune points, when full', min: 0, max: 999, initial: from?.runePoints },
    ],
    removal: 'rqg.cult-left',
    events: (name, values) => [
      {
        type: 'rqg.cult-set',
        from,
        cult: { name, rank: values.text('rank') as Rank, runePoints: values.number('points') },
      },
    ],
  });
}

export function editSpell(seat: RqgSeat, from?: Spell): void {
  const options = MAGICS.map((id) => ({ id, label: MAGIC_NAMES[id] }));
  function fields(above: Values): Fields {
    const listed = SPELLS.find(({ name }) => plain(name) === plain(above.text('name')));
    const magic = from?.magic ?? (listed?.cost?.of === 'Rune' ? 'rune' : 'spirit');
    const initial = from ? (from.points ?? 0) : (listed?.cost?.points ?? 1);
    return [
      { kind: 'one', key: 'magic', label: 'Kind', options, initial: magic },
      { kind: 'number', key: 'points', label: 'Points', hint: '0 to leave them out.', min: 0, max: 99, initial },
    ];
  }
  editEntry(seat, {
    noun: 'spell',
    name: from?.name,
    taken: seat.sheet().spells.keys(),
    suggestions: SPELLS.map(({ name }) => name),
    fields: [fields],
    removal: 'rqg.spell-removed',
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

function weaponSkillNamed(sheet: RqgSheet, typed: string): string {
  return nameOnSheet(sheet, typed) ?? STANDARD_SKILLS.find(({ name }) => plain(name) === plain(typed))?.name ?? typed;
}

function skillField(sheet: RqgSheet, initial: string): Field {
  const known = [...namesOf(sheet, 'skill'), ...STANDARD_SKILLS.map(({ name }) => name)];
  const suggestions = [...new Set(known)].filter((name) => categoryOf(sheet, name) === 'weapons');
  function check(typed: string): string | undefined {
    const name = weaponSkillNamed(sheet, typed);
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

export function editWeapon(seat: RqgSeat, from?: Weapon): void {
  const sheet = seat.sheet();
  function totalField(above: Values): Fields {
    const skill = weaponSkillNamed(sheet, above.text('skill'));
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
    const read = parseNotation(text);
    return 'error' in read ? read.error : undefined;
  }
  editEntry(seat, {
    noun: 'weapon',
    name: from?.name,
    taken: sheet.weapons.keys(),
    fields: [
      (above) => [skillField(sheet, from?.skill ?? above.text('name'))],
      totalField,
      {
        kind: 'text',
        key: 'damage',
        label: 'Dice',
        hint: 'Its own damage, such as 1D8+1.',
        initial: from?.damage,
        check,
      },
      { kind: 'toggle', key: 'bonus', label: 'Add the damage bonus', initial: from?.addsBonus ?? true },
    ],
    removal: 'rqg.weapon-removed',
    events(name, values) {
      const skill = weaponSkillNamed(sheet, values.text('skill'));
      const weapon = { name, skill, damage: values.text('damage'), addsBonus: values.flag('bonus') };
      return [...skillEvents(seat.sheet(), skill, values), { type: 'rqg.weapon-set', from, weapon }];
    },
  });
}

export function editReputation(seat: RqgSeat): void {
  const from = seat.sheet().reputation;
  ask({
    title: 'Reputation',
    fields: [{ kind: 'number', key: 'to', label: 'Reputation, in percent', min: 0, max: 999, initial: from }],
    onSubmit(values) {
      const to = values.number('to');
      return seat.edit('Writing in Reputation', to === from ? [] : [{ type: 'rqg.reputation-set', from, to }]);
    },
  });
}

export function editNotes(seat: RqgSeat): void {
  const from = seat.sheet().notes;
  ask({
    title: 'Notes',
    fields: [{ kind: 'text', key: 'to', label: 'Gear, kin, debts', long: true, optional: true, initial: from }],
    onSubmit(values) {
      const to = values.text('to');
      return seat.edit('Notes', to === from ? [] : [{ type: 'rqg.notes-set', from, to }]);
    },
  });
}
