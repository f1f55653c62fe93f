import * as v from 'valibot';
import type { Form } from '#engine/command.ts';
import { type Fields, optionsOf, type Values } from '#engine/field.ts';
import { firmly, type Refusal } from '#engine/procedure.ts';
import { type Link, linkTo } from '#engine/prompt.ts';
import { query } from '#engine/triggers.ts';
import { counted } from '#engine/words.ts';
import { evolved } from '#engine/world.ts';
import { maximumOf } from '../core/points.ts';
import { fullWeaponPoints } from '../core/weapons.ts';
import { strike } from './blows.ts';
import { BODY_PLANS, type Body, listedBodies, planOf } from './bodies.ts';
import { readBody, writeBody } from './body-text.ts';
import { weaponPointsOf } from './defences.ts';
import { type BodilyEvent, type CombatHappening, type CombatOpening, type CombatWorld, command } from './define.ts';
import { healBody, healLocation, mend, stanch } from './healing.ts';
import type { CombatSheet } from './state.ts';
import { withMinus } from './wording.ts';
import { armourOn, isDead, type Site, siteOf } from './wounds.ts';

const MOST = 999;
const POINTS = { kind: 'number', min: 1, max: MOST, presets: [1, 2, 3, 4, 5] } as const;

export function setBody(sheet: CombatSheet, body: Body): BodilyEvent[] {
  return writeBody(body) === writeBody(sheet.body) ? [] : [{ type: 'combat.body-set', body }];
}

const TYPED = 'typed';

export const shapeBody = command({
  id: 'combat.shape-body',
  title: () => 'Body',
  form: ({ sheet, ...world }) => ({
    help: 'If the new shape lacks a wounded location, that wound becomes general damage.',
    fields: [
      {
        kind: 'one',
        key: 'plan',
        label: 'Shape',
        options: [
          ...optionsOf([...new Map([...BODY_PLANS, ...listedBodies.ask({ ...world, sheet })]).keys()]),
          { id: TYPED, label: 'Type my own' },
        ],
        initial: planOf(sheet.body) ?? TYPED,
      },
      (above) => [
        above.text('plan') === TYPED && {
          kind: 'text',
          key: 'locations',
          label: 'Locations',
          hint: 'One a line, as “1–4 Right leg 3/5”: faces, name, armour and hit points. “/+1” or “/−1” follows the total. Add “(head)”, “(chest)”, “(abdomen)” or “(limb)” to a name that does not say.',
          long: true,
          initial: writeBody(sheet.body),
          check: (text) => readBody(text).error,
        },
      ],
    ],
  }),
  decide(world, values) {
    const { sheet } = world;
    const listed = new Map(listedBodies.ask(world)).get(values.text('plan'));
    if (listed) return setBody(sheet, listed);
    const plan = BODY_PLANS.get(values.text('plan'));
    if (!plan) return setBody(sheet, readBody(values.text('locations')).body);
    const armour = (name: string): number => sheet.body.find((each) => each.name === name)?.armour ?? 0;
    return planOf(plan) === planOf(sheet.body)
      ? []
      : setBody(
          sheet,
          plan.map((each) => ({ ...each, armour: armour(each.name) })),
        );
  },
});

export const writeArmour = command({
  id: 'combat.write-armour',
  title: () => 'Armour',
  form: ({ sheet: { body } }) => ({
    other: linkTo('Another shape', shapeBody, {}),
    fields: [
      { kind: 'number', key: 'all', label: 'Everywhere', min: 0, max: MOST, optional: true },
      (above) =>
        body.map(({ name, armour }) => {
          const initial = above.has('all') ? above.number('all') : armour;
          return { kind: 'number', key: `on ${name}`, label: name, min: 0, max: MOST, initial };
        }),
    ],
  }),
  decide: ({ sheet }, values) =>
    setBody(
      sheet,
      sheet.body.map((each) => ({ ...each, armour: values.number(`on ${each.name}`) })),
    ),
});

/** What can be rolled for the wounds of a location. */
export const aidsToWound = query<string, Link>('rqg: aids to wound');

/** `how` is the change that the form opens on. */
const atLocation = v.object({ location: v.string(), how: v.optional(v.string()) });
type AtLocation = CombatOpening<v.InferOutput<typeof atLocation>>;

/** A wound is measured against its location's hit points, so a sheet with none is asked for them. */
export function hitPointFields(world: CombatWorld, label = 'Your hit points when unhurt'): Fields {
  const hint = 'Asked once, then kept on the sheet.';
  return [!maximumOf(world, 'hit') && { kind: 'number', key: 'whole', label, hint, min: 1, max: MOST }];
}

export const hitPointsIn = (values: Values): BodilyEvent[] =>
  values.has('whole') ? [{ type: 'rqg.maximum-set', pool: 'hit', to: values.number('whole') }] : [];

function correctionFields({ sheet }: AtLocation, { wounds, name }: Site): Fields {
  const options = wounds.map(({ id, points }) => ({ id, label: counted(points, 'point') }));
  return [
    { kind: 'one', key: 'wound', label: 'Wound', options },
    (above) => {
      const initial = sheet.wounds.get(above.text('wound'))?.points;
      return [
        { kind: 'number', key: 'size', label: 'Its size', hint: '0 removes the wound.', min: 0, max: MOST, initial },
      ];
    },
    { kind: 'one', key: 'where', label: 'In', options: optionsOf(sheet.body.map((each) => each.name)), initial: name },
  ];
}

function fieldsFor(opening: AtLocation, site: Site, how: string): Fields {
  if (how === 'correct') return correctionFields(opening, site);
  if (how === 'heal') return [{ ...POINTS, key: 'points', label: 'Points', initial: 1 }];
  if (how !== 'hit') return [];
  const armour = armourOn(opening, site).result;
  return [
    ...hitPointFields(opening),
    { ...POINTS, key: 'damage', label: 'Damage' },
    armour > 0 && { kind: 'toggle', key: 'bare', label: `It ignores the ${armour} armour` },
  ];
}

function locationForm(opening: AtLocation): Form {
  const site = siteOf(opening, opening.input.location) as Site;
  const { name, full, harm, wounds } = site;
  const options = [
    { id: 'hit', label: 'Hit' },
    harm > 0 && !isDead(opening) && { id: 'heal', label: 'Heal' },
    harm > 0 && { id: 'correct', label: 'Correct' },
    stanch(opening, name).length > 0 && { id: 'stanch', label: 'Stanch' },
    mend(opening, name).length > 0 && { id: 'mend', label: 'Mend' },
  ].filter((option) => option !== false);
  return {
    title: full === undefined ? name : `${name}: ${withMinus(full - harm)} of ${full}`,
    help: `Armour ${armourOn(opening, site).result}. ${harm > 0 ? `Wounds: ${wounds.map(({ points, isAided }) => `${points}${isAided ? ' (has had First Aid)' : ''}`).join(', ')}.` : 'No wound.'}`,
    other: aidsToWound.ask(opening, name)[0],
    fields: [
      {
        kind: 'one',
        key: 'how',
        label: 'Change',
        options,
        initial: options.find(({ id }) => id === opening.input.how)?.id,
      },
      (above) => fieldsFor(opening, site, above.text('how')),
    ],
  };
}

function changeLocation(opening: AtLocation, values: Values): CombatHappening[] {
  const [{ location }, how] = [opening.input, values.text('how')];
  if (how === 'heal') return healLocation(opening, location, values.number('points'));
  if (how === 'stanch') return stanch(opening, location);
  if (how === 'mend') return mend(opening, location);
  if (how === 'correct')
    return [
      {
        type: 'combat.wound-corrected',
        id: values.text('wound'),
        location: values.text('where'),
        points: values.number('size'),
      },
    ];
  const knowing = { ...opening, sheet: evolved(opening, opening.sheet, hitPointsIn(values)) };
  return [
    ...hitPointsIn(values),
    ...strike(knowing, siteOf(knowing, location) as Site, values.number('damage'), values.flag('bare')),
  ];
}

export const tendLocation = command({
  id: 'combat.tend-location',
  input: atLocation,
  examples: ({ sheet }) => sheet.body.map(({ name }) => ({ location: name })),
  title: ({ input }) => input.location,
  refusal: (opening): Refusal | undefined =>
    siteOf(opening, opening.input.location) ? undefined : firmly('The body has no such location.'),
  form: locationForm,
  decide: changeLocation,
});

export const makeWhole = command({ id: 'combat.make-whole', title: () => 'Healing everything', decide: healBody });

export const mendWeapon = command({
  id: 'combat.mend-weapon',
  input: v.object({ weapon: v.string() }),
  examples: ({ sheet }) => [...sheet.weapons.keys()].map((weapon) => ({ weapon })),
  title: ({ input }) => input.weapon,
  refusal: ({ sheet, input }) => (wholePoints(sheet, input.weapon) > 0 ? undefined : firmly('It has no hit points.')),
  form({ sheet, input: { weapon } }) {
    const max = wholePoints(sheet, weapon);
    return {
      title: `${weapon}: ${weaponPointsOf(sheet, weapon)} of ${max}`,
      fields: [{ kind: 'number', key: 'left', label: 'Set its hit points to', min: 0, max, initial: max }],
    };
  },
  decide({ sheet, input: { weapon } }, values) {
    const [of, left] = [wholePoints(sheet, weapon), values.number('left')];
    return [left !== weaponPointsOf(sheet, weapon) && { type: 'combat.weapon-mended', weapon, lost: of - left, of }];
  },
});

function wholePoints({ weapons }: CombatSheet, name: string): number {
  const weapon = weapons.get(name);
  return (weapon && fullWeaponPoints(weapon)) ?? 0;
}
