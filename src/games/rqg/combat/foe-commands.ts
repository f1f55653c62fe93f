import * as v from 'valibot';
import type { Random } from '#dice/dice.ts';
import { seeded } from '#dice/seeded.ts';
import type { Field, Values } from '#engine/field.ts';
import type { FightEvent } from '#engine/fight.ts';
import { phrases } from '#engine/message.ts';
import { firmly } from '#engine/procedure.ts';
import { isShared } from '#engine/shared-table.ts';
import type { Upshot } from '#engine/step.ts';
import { type Birth, inFight, type Started } from '#engine/world.ts';
import { CHARACTERISTICS } from '../core/characteristics.ts';
import { COMMON_WEAPONS, weaponAmong, weaponsAt } from '../core/common-weapons.ts';
import type { Weapon } from '../core/particulars.ts';
import { copying } from '../core/triggers.ts';
import { faultInDice } from '../core/weapon-commands.ts';
import { HUMANOID } from './bodies.ts';
import { likeness } from './copies.ts';
import { type Battlefield, type BodilyEvent, type CombatWorld, command, screenCommand } from './define.ts';
import type { CombatSheet } from './state.ts';
import { UNNAMED_WEAPON } from './wording.ts';

const FOES = phrases('foes', { ready: 'The foes are ready' });

const MOST_AT_ONCE = 30;

const COUNT: Field = {
  kind: 'number',
  key: 'count',
  label: 'How many',
  min: 1,
  max: MOST_AT_ONCE,
  initial: 1,
  presets: [1, 2, 3, 4, 6],
};

/** `Broo 4`, `Broo 5`: numbered on from those already here. One on its own needs no number. */
function namesFor({ others }: Battlefield, name: string, count: number): string[] {
  const numbers = [...others.values()].map((other) =>
    other.name === name ? 1 : other.name.startsWith(`${name} `) ? Number(other.name.slice(name.length)) || 0 : 0,
  );
  const last = Math.max(0, ...numbers);
  return Array.from({ length: count }, (_, place) =>
    count === 1 && last === 0 ? name : `${name} ${last + place + 1}`,
  );
}

const idFor = (run: string, place: number): string => run.slice(2) + place.toString(16).padStart(2, '0');

function foes(
  opening: Battlefield & Started,
  values: Values,
  eventsOf: () => readonly BodilyEvent[],
): (Birth<BodilyEvent> | { inFight: FightEvent } | { upshot: Upshot })[] {
  const born = namesFor(opening, values.text('name'), values.number('count')).flatMap((name, place) => {
    const id = idFor(opening.run, place);
    return [
      { born: id, name, events: [{ type: 'character.role-set', role: 'foe' } as const, ...eventsOf()] },
      ...inFight<FightEvent>({ type: 'fight.joined', fighter: id, name, isFoe: true }),
    ];
  });
  // The table's thread holds this, so it names nobody, and gives no ambush away.
  const isTold = values.number('count') > 1 && (opening.table.fight || !isShared(opening.table));
  return [...born, ...(isTold ? [{ upshot: { text: FOES.ready, isWhole: true } }] : [])];
}

/** The bestiary is the phone's and not the table's, so the sheet itself is given. A command's input is never stored. */
const ofSheet = v.object({ like: v.custom<CombatSheet>((given) => typeof given === 'object') });

function copyOf(field: Battlefield, sheet: CombatSheet, random?: Random): BodilyEvent[] {
  return [...likeness(sheet, random), ...(copying.ask({ ...field, sheet }).flat() as BodilyEvent[])];
}

export const addFoes = screenCommand({
  id: 'combat.add-foes',
  input: ofSheet,
  examples: ({ others }) => [...others.values()].map((like) => ({ like })),
  title: () => 'Foes',
  form: ({ input: { like } }) => ({
    title: `Add ${like.name}`,
    help: Object.keys(like.characteristicDice).length > 0 ? 'Each rolls its own characteristics.' : undefined,
    fields: [COUNT, { kind: 'text', key: 'name', label: 'Called', hint: 'Players see this name.', initial: like.name }],
    focus: 'none',
    submit: 'Add',
  }),
  decide(opening, values) {
    // A run's id is random, and nobody wants to roll a score of real dice for each of these.
    const random = seeded(Number.parseInt(opening.run.slice(0, 8), 16));
    return foes(opening, values, () => copyOf(opening, opening.input.like, random));
  },
});

/** A weapon of the table's is written out, since its pack may go. */
function particularsOf(field: Battlefield, name: string): Partial<Weapon> {
  const known = weaponAmong(weaponsAt(field), name);
  if (!known || COMMON_WEAPONS.includes(known)) return {};
  const { type, grip, rank, hitPoints } = known;
  return { type, grip, rank, hitPoints };
}

function minorFoe(field: Battlefield, values: Values): BodilyEvent[] {
  const name = values.text('weapon') || UNNAMED_WEAPON;
  const rank = values.has('rank') ? { rank: values.number('rank'), isWholeRank: true } : {};
  const weapon = {
    ...particularsOf(field, name),
    name,
    skill: name,
    damage: values.text('damage'),
    addsBonus: false,
    ...rank,
  };
  return [
    { type: 'rqg.maximum-set', pool: 'hit', to: values.number('hitPoints') },
    { type: 'rqg.skill-set', ability: name, category: 'weapons', to: values.number('chance') },
    { type: 'rqg.skill-set', ability: 'Dodge', category: 'agility', to: values.number('dodge') },
    { type: 'rqg.weapon-set', weapon },
    { type: 'combat.body-set', body: HUMANOID.map((location) => ({ ...location, armour: values.number('armour') })) },
  ];
}

export const addMinorFoes = screenCommand({
  id: 'combat.add-minor-foes',
  title: () => 'Foes',
  form(field) {
    const number = { kind: 'number', min: 0, max: 999 } as const;
    const weapons = weaponsAt(field);
    const suggestions = weapons.map(({ name }) => name);
    return {
      title: 'A minor foe',
      fields: [
        { kind: 'text', key: 'name', label: 'Name' },
        COUNT,
        { ...number, key: 'chance', label: 'Chance to hit' },
        {
          kind: 'text',
          key: 'weapon',
          label: 'Weapon',
          hint: 'Optional. Pick one from the list, and the foe can parry with it.',
          optional: true,
          suggestions,
        },
        (above) => [
          {
            kind: 'text',
            key: 'damage',
            label: 'Damage',
            hint: 'With any bonus, such as 1D6+1+1D4.',
            initial: weaponAmong(weapons, above.text('weapon'))?.damage ?? '1D6',
            check: faultInDice,
          },
        ],
        { ...number, key: 'hitPoints', label: 'Hit points', min: 1 },
        { ...number, key: 'armour', label: 'Armour', initial: 0 },
        { ...number, key: 'dodge', label: 'Dodge', initial: 0, advanced: true },
        { ...number, key: 'rank', label: 'Strike rank', min: 1, max: 12, optional: true, advanced: true },
      ],
      submit: 'Add',
    };
  },
  decide: (opening, values) => foes(opening, values, () => minorFoe(opening, values)),
});

export const keepInBestiary = command({
  id: 'combat.keep-in-bestiary',
  title: () => 'Bestiary',
  refusal: ({ sheet }) => (sheet.role === 'bestiary' ? firmly('It is in the bestiary already.') : undefined),
  form: ({ sheet }) => ({
    title: 'Copy to the bestiary',
    fields: [{ kind: 'text', key: 'name', label: 'Name', initial: sheet.name.replace(/ \d+$/, '') }],
  }),
  decide: (opening, values) => [
    {
      born: idFor(opening.run, 0),
      name: values.text('name'),
      events: [
        { type: 'character.role-set', role: 'bestiary' },
        ...copyOf(opening, opening.sheet),
        { type: 'combat.dice-set', dice: opening.sheet.characteristicDice },
      ],
    },
  ],
});

export const writeCharacteristicDice = command({
  id: 'combat.write-characteristic-dice',
  title: () => 'Dice for characteristics',
  form: ({ sheet }: CombatWorld) => ({
    help: 'Each foe that is made from this rolls them. One left blank is as on the sheet.',
    corrects: true,
    fields: CHARACTERISTICS.map((key) => ({
      kind: 'text',
      key,
      label: key,
      optional: true,
      initial: sheet.characteristicDice[key],
      check: (text) => faultInDice(text),
    })),
  }),
  decide(_, values) {
    const written = CHARACTERISTICS.filter((name) => values.has(name));
    return [{ type: 'combat.dice-set', dice: Object.fromEntries(written.map((name) => [name, values.text(name)])) }];
  },
});
