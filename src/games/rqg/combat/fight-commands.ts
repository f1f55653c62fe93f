import * as v from 'valibot';
import { companionsOf, isAfar } from '#engine/companions.ts';
import { type Field, type Fields, Values } from '#engine/field.ts';
import { type FightEvent, roundOf } from '#engine/fight.ts';
import { phrases } from '#engine/message.ts';
import { firmly, type Refusal } from '#engine/procedure.ts';
import { beginRound } from '#engine/rounds.ts';
import { trigger } from '#engine/triggers.ts';
import { capitalised, listed } from '#engine/words.ts';
import { atTable, inFight, toOther, worldOf } from '#engine/world.ts';
import { clearing, clearingField } from '../../common/foes.ts';
import { endEffect } from '../core/changes.ts';
import { activeEffects } from '../core/effects.ts';
import { allUses } from '../core/weapons.ts';
import { type Battlefield, type CombatWorld, command, screenCommand } from './define.ts';
import type { MeleeEvent } from './fight.ts';
import { endure, needsHelp } from './peril.ts';
import { type Act, METRES_A_RANK, READYING, ranksOf } from './strike-ranks.ts';
import { isDead } from './wounds.ts';

/** It is raised for each fighter whose sheet is here. */
export const roundEnded = trigger('rqg: round ended');

const ENDING = phrases('fight', { over: 'The fight is over', cleared: 'Its foes are in the archive.' });

const unlessFighting = ({ table }: Battlefield): Refusal | undefined =>
  table.fight ? undefined : firmly('No fight is under way.');

function fightersField(field: Battlefield): Field {
  const all = companionsOf(field);
  const fit = all.filter(
    ({ sheet }) => !sheet || (!isDead({ sheet, table: field.table }) && (sheet.role === 'party' || sheet.isExtra)),
  );
  return {
    kind: 'many',
    key: 'fighters',
    label: 'Who fights',
    options: all.map(({ id, name }) => ({ id, label: name })),
    initial: field.fight ? [...field.fight.fighters.keys()] : fit.map(({ id }) => id),
  };
}

function joined({ others, table }: Battlefield, fighter: string): FightEvent {
  const sheet = others.get(fighter);
  return {
    type: 'fight.joined',
    fighter,
    name: table.players.has(fighter) ? undefined : sheet?.name,
    isFoe: sheet?.role === 'foe' || undefined,
  };
}

export const beginFight = screenCommand({
  id: 'combat.begin-fight',
  title: () => 'A fight',
  refusal: ({ table }) => table.fight && firmly('A fight is under way already.'),
  form: (field) => ({
    title: 'Begin a fight',
    fields: [fightersField(field), { kind: 'text', key: 'name', label: 'Name', optional: true, advanced: true }],
    submit: 'Begin',
  }),
  decide(opening, values) {
    const { scene, day, round: firstRound } = opening.table;
    const fight = { key: opening.run.slice(0, 16), name: values.text('name') || 'A fight', scene, day, firstRound };
    return [
      { atTable: { type: 'table.fight-began', fight } },
      ...inFight(...values.list('fighters').map((id) => joined(opening, id))),
    ];
  },
});

export const changeFighters = screenCommand({
  id: 'combat.change-fighters',
  title: () => 'Who fights',
  refusal: unlessFighting,
  form: (field) => ({ fields: [fightersField(field)], corrects: true }),
  decide(field, values) {
    const [before, after] = [[...(field.fight?.fighters.keys() ?? [])], values.list('fighters')];
    return inFight<FightEvent>(
      ...before.filter((id) => !after.includes(id)).map((fighter) => ({ type: 'fight.left', fighter }) as const),
      ...after.filter((id) => !before.includes(id)).map((id) => joined(field, id)),
    );
  },
});

export const endRound = screenCommand({
  id: 'combat.end-round',
  /** `by` is the character of the player who ends it. */
  input: v.object({ by: v.optional(v.string()) }),
  title: () => 'End of round',
  refusal: unlessFighting,
  decide(field) {
    const [{ round }, number = 1] = [field.table, roundOf(field.table)];
    const endings = [...field.others.keys()].flatMap((id) => {
      const world = worldOf(field as unknown as CombatWorld, id) as CombatWorld;
      const expired = activeEffects(world.sheet.effects, field.table).filter(({ until }) => until === round);
      const fought = field.fight?.fighters.has(id) ? [...endure(world, round), roundEnded.raise()] : [];
      return toOther(id, [...fought, ...expired.map(endEffect)]);
    });
    const by = field.table.members.get(field.table.players.get(field.input.by ?? '') ?? '');
    const absent = [...(field.fight?.fighters.keys() ?? [])].filter((id) => isAfar(field, id));
    return [
      ...endings,
      ...inFight<MeleeEvent>({ type: 'melee.round-ended', round: number, by }),
      { atTable: beginRound(round + 1, number + 1, absent) },
    ];
  },
});

/** Rounds stop with the fight, and the bleeding does not. */
function warnOfPeril(field: Battlefield): string | false {
  const names = [...field.others].flatMap(([id, { role, name }]) =>
    role === 'party' && needsHelp(worldOf(field as unknown as CombatWorld, id) as CombatWorld) ? name : [],
  );
  return names.length > 0 && `${listed(names)} will die without First Aid or healing.`;
}

export const endFight = screenCommand({
  id: 'combat.end-fight',
  title: () => 'End of the fight',
  refusal: unlessFighting,
  form: (field) => ({
    title: 'End the fight',
    help: [warnOfPeril(field), 'Spells run on until the scene ends.'].filter(Boolean).join(' '),
    fields: [clearingField(field)],
    submit: 'End it',
  }),
  decide: ({ table }, values) => [
    ...clearing(values.list('cleared')),
    ...inFight<MeleeEvent>({ type: 'melee.round-ended', round: roundOf(table) ?? 1 }),
    ...atTable([{ type: 'table.fight-ended', key: table.fight?.key ?? '' } as const]),
    // The table's thread holds this, so it names nobody.
    {
      upshot: {
        text: ENDING.over,
        detail: values.list('cleared').length > 0 ? ENDING.cleared : undefined,
        isWhole: true,
      },
    },
  ],
});

const OTHER_ACTS = ['spirit magic', 'Rune magic', 'something else'] as const;

const SURPRISES = [
  { id: '0', label: 'No' },
  { id: '3', label: 'Within 3 m', detail: '+3' },
  { id: '1', label: 'Within 9 m', detail: '+1' },
];

function ranksIn(world: CombatWorld, values: Values): number[] {
  return ranksOf(world, actIn(world, values), [
    { label: 'Readying', value: READYING * values.number('readied') },
    { label: 'Moving', value: Math.floor(values.number('metres') / METRES_A_RANK) },
    { label: 'Surprise', value: Number(values.text('surprise')) || 0 },
  ]);
}

/** Each act shows the strike rank that it would have, with all that is filled in below it. */
function actField(world: CombatWorld, { all }: Values): Field {
  const attacks = allUses(world.sheet).map(({ label }) => ({ id: `with ${label}`, label }));
  const others = OTHER_ACTS.map((id) => ({ id, label: capitalised(id) }));
  const [points = 1, readied = 0, metres = 0] = [all.points, all.readied, all.metres].map(
    (n) => Number(n) || undefined,
  );
  const ranksFor = (act: string): string =>
    ranksIn(world, new Values({ ...all, points, readied, metres, act })).join(', ');
  const options = [...attacks, ...others].map((option) => ({ ...option, detail: `SR ${ranksFor(option.id)}` }));
  const picked = options.find(({ id }) => id === all.act) ?? options[0];
  const hint = picked && `That is at strike rank ${ranksFor(picked.id)}.`;
  return { kind: 'one', key: 'act', label: 'This round', options, hint };
}

function declarationFields(world: CombatWorld): Fields {
  return [
    (_, typed) => [actField(world, typed)],
    (above) => [
      above.text('act') === 'spirit magic' && {
        kind: 'number',
        key: 'points',
        label: 'Magic points',
        min: 1,
        max: 99,
        initial: 1,
        presets: [1, 2, 3, 4],
      },
    ],
    {
      kind: 'number',
      key: 'readied',
      label: 'Actions first',
      hint: `Readying, reloading or standing up. Each takes ${READYING} strike ranks.`,
      min: 0,
      max: 4,
      initial: 0,
      presets: [0, 1, 2],
    },
    { kind: 'number', key: 'metres', label: 'Metres moved first', min: 0, max: 99, initial: 0, presets: [0, 3, 6, 9] },
    roundOf(world.table) === 1 && { kind: 'one', key: 'surprise', label: 'Surprised', options: SURPRISES },
  ];
}

function actIn({ sheet }: CombatWorld, values: Values): Act {
  const use = allUses(sheet).find(({ label }) => `with ${label}` === values.text('act'));
  return use ? { kind: 'attack', use } : ({ kind: values.text('act'), points: values.number('points') } as Act);
}

export const declare = command({
  id: 'combat.declare',
  title: () => 'Declaring',
  refusal: (world) =>
    world.fight?.fighters.has(world.owner) ? undefined : firmly(`${world.sheet.name} is not in a fight.`),
  form: (world) => ({
    title: `${world.sheet.name} declares`,
    fields: declarationFields(world),
    focus: 'none',
    submit: 'Declare',
  }),
  decide(world, values) {
    const [act, ranks] = [actIn(world, values), ranksIn(world, values)];
    const what = act.kind === 'attack' ? act.use.label : capitalised(act.kind);
    const declaration = { round: roundOf(world.table) ?? 1, ranks, what };
    return inFight<MeleeEvent>({ type: 'melee.declared', fighter: world.owner, declaration });
  },
});
