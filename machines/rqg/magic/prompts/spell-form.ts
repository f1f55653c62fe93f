import { companionsOf } from '#engine/companions.ts';
import { type Field, type Fields, optionsOf, type Values } from '#engine/field.ts';
import { playsWith } from '#engine/table.ts';
import { worldOf } from '#engine/world.ts';
import { hitPointFields } from '#games/rqg/combat/body-commands.ts';
import { isShieldOf } from '#games/rqg/combat/defences.ts';
import { hurtSites } from '#games/rqg/combat/healing.ts';
import { highestFirst, namesOf, ratingOf } from '#games/rqg/core/abilities.ts';
import type { Characteristic } from '#games/rqg/core/characteristics.ts';
import { knowing, learningFields } from '#games/rqg/core/learning.ts';
import { maximumOf, pointsOf } from '#games/rqg/core/points.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { allUses, isMissile } from '#games/rqg/core/weapons.ts';
import type { MagicWorld } from '#games/rqg/magic/define.ts';
import { NO_CASTING_ROLL } from '#games/rqg/magic/house-rules.ts';
import type { Recipe } from '#games/rqg/magic/recipes.ts';
import { knownAs, listedAs } from '#games/rqg/magic/spells.ts';
import { locationsOf, targetField } from '../../combat/prompts/aiming.ts';
import { isAgainst, ONESELF, patientField, patientIn } from '../../combat/prompts/patients.ts';
import { abilityOptions } from '../../core/prompts/rolls.ts';

// What a caster settles before the roll.

export const NOBODY = 'nobody';
const MOST_POINTS = 99;

export const isRolled = ({ table }: MagicWorld, { cost }: Recipe): boolean =>
  cost !== undefined && !playsWith(table, NO_CASTING_ROLL);

export const changedBy = ({ changes }: Recipe): Characteristic[] =>
  changes.flatMap(({ target }) => (target.kind === 'characteristic' ? target.name : []));

export function targetIn(world: MagicWorld, values: Values): string | undefined {
  const picked = values.text('target') || ONESELF;
  return picked === NOBODY ? undefined : patientIn(world, picked);
}

export const isUnwilling = ({ isResisted }: Recipe, values: Values): boolean =>
  (values.text('target') || ONESELF) !== ONESELF &&
  (values.has('unwilling') ? values.flag('unwilling') : isResisted === true);

/** What it is paid from, rolled on or works on, as far as the caster's sheet may lack it. */
export function needsOf(world: MagicWorld, recipe: Recipe, values: Values): string[] {
  const { cost, does, isSorcery } = recipe;
  const paysMagic = (cost?.of === 'magic' || does === 'heal wound') && !maximumOf(world, 'magic');
  const rollsPow = cost?.of === 'magic' && !isSorcery && isRolled(world, recipe);
  const own = targetIn(world, values) === world.owner ? changedBy(recipe) : [];
  return [...new Set([...(paysMagic || rollsPow || isUnwilling(recipe, values) ? ['POW'] : []), ...own])];
}

function targetFields(world: MagicWorld, recipe: Recipe): Fields {
  const field = patientField(world, { neediest: recipe.does?.startsWith('heal') });
  const options = [...field.options, { id: NOBODY, label: 'Someone with no sheet' }];
  const { initial: foe } = targetField(world) || {};
  // In a fight, a spell of which nothing is known is more likely thrown at the foe than at oneself.
  const isUnknown = !listedAs(recipe.name) && !recipe.does && recipe.changes.length === 0;
  const initial = recipe.isResisted ? foe || NOBODY : (isUnknown && world.fight && foe) || field.initial;
  const isPlain = !recipe.isResisted && companionsOf(world).length === 0;
  return [
    { ...field, options, initial, advanced: isPlain },
    (above) => [
      above.text('target') !== ONESELF && {
        kind: 'toggle',
        key: 'unwilling',
        label: 'They resist it',
        initial: recipe.isResisted === true || (!listedAs(recipe.name) && isAgainst(world, targetIn(world, above))),
        advanced: listedAs(recipe.name) !== undefined,
      },
    ],
    (above) => {
      const [target, theirs] = [targetIn(world, above), worldOf(world, targetIn(world, above))];
      const isUnknown = !target || (theirs && theirs.sheet.characteristics.POW === undefined);
      return [
        isUnwilling(recipe, above) &&
          isUnknown === true && { kind: 'number', key: 'their POW', label: 'Their POW', min: 0, max: 999 },
        ...(theirs && recipe.does === 'disrupt' ? hitPointFields(theirs, 'Their hit points when unhurt') : []),
      ];
    },
  ];
}

function weaponField(world: MagicWorld, { onWeapon, name }: Recipe, above: Values): Field | false {
  const sheet = worldOf(world, targetIn(world, above))?.sheet;
  const fitting = (sheet ? allUses(sheet) : []).filter(
    (use) => onWeapon === 'any' || isMissile(use) === (onWeapon === 'missile'),
  );
  if (sheet && fitting.length === 0) return false;
  if (!sheet)
    return {
      kind: 'text',
      key: 'any weapon',
      label: 'Weapon',
      hint: 'As it is written on the sheet. Left blank, it is the first that fits.',
      optional: true,
    };
  const worth = (use: (typeof fitting)[0]): number =>
    Number((use.type === 'crush') === (name === 'Bludgeon')) - 2 * Number(isShieldOf(sheet, use.weapon));
  const names = [...new Set(fitting.toSorted((a, b) => worth(b) - worth(a)).map(({ weapon }) => weapon))];
  return { kind: 'one', key: 'weapon', label: 'Weapon', options: optionsOf(names), advanced: names.length === 1 };
}

function locationField(world: MagicWorld, above: Values): Field | false {
  const target = targetIn(world, above);
  const theirs = worldOf(world, target);
  const options = theirs
    ? hurtSites(theirs).map(({ name, harm }) => ({ id: name, label: name, detail: `${harm} damage` }))
    : [{ id: '', label: 'Their worst wound' }, ...optionsOf(locationsOf(world, target))];
  return (
    target !== undefined && options.length > 0 && { kind: 'one', key: 'location', label: 'Wound', options, chips: 7 }
  );
}

/** A healing opens on what its wound needs, and anything else on all that the caster knows and can pay. */
function pointsField(world: MagicWorld, recipe: Recipe, above: Values): Field {
  const isAdded = recipe.does === 'heal wound';
  const harm = hurtSites(worldOf(world, targetIn(world, above)) ?? world).find(
    ({ name }) => name === above.text('location'),
  )?.harm;
  const known = (recipe.cost?.of === 'magic' && knownAs(world.sheet, recipe)?.points) || (isAdded ? (harm ?? 1) : 1);
  const atHand = Math.max(
    pointsOf(world, 'magic') - 1,
    ...[...world.sheet.stores.keys()].map((store) => pointsOf(world, { store })),
  );
  const initial = Math.max(1, Math.min(known, harm || known, atHand));
  const label = isAdded ? 'Magic points' : 'Points';
  return { kind: 'number', key: 'times', label, min: 1, max: MOST_POINTS, initial, presets: [1, 2, 3, 4, 6] };
}

export const timesIn = ({ isVariable }: Recipe, values: Values): number =>
  isVariable ? values.number('times') || 1 : 1;

export function costOf(recipe: Recipe, values: Values): { readonly magic: number; readonly rune: number } {
  const points = (recipe.cost?.points ?? 0) * timesIn(recipe, values);
  const added = recipe.does === 'heal wound' ? values.number('times') : 0;
  return recipe.cost?.of === 'Rune' ? { magic: added, rune: points } : { magic: points, rune: 0 };
}

function poolFields(world: MagicWorld, recipe: Recipe, above: Values): Fields {
  const { magic, rune } = costOf(recipe, above);
  const left = (pool: Parameters<typeof pointsOf>[1]) => ({
    left: pointsOf(world, pool),
    detail: `${pointsOf(world, pool)} left`,
  });
  const cults = [...world.sheet.cults.keys()].map((id) => ({ id, label: id, ...left({ cult: id }) }));
  const stores = [...world.sheet.stores.keys()].map((id) => ({ id, label: id, ...left({ store: id }) }));
  const own = { id: '', label: 'Your own', ...left('magic') };
  const paying = cults.filter((cult) => cult.left >= rune);
  return [
    rune > 0 &&
      cults.length > 0 && {
        kind: 'one',
        key: 'cult',
        label: 'Rune points of',
        options: cults,
        initial: paying[0]?.id,
        advanced: paying.length < 2,
      },
    // The last of one's own magic points is the one that costs consciousness.
    magic > 0 &&
      stores.length > 0 && {
        kind: 'one',
        key: 'store',
        label: 'Magic points from',
        options: [own, ...stores],
        initial: own.left > magic ? '' : stores.find((store) => store.left > 0)?.id,
      },
  ];
}

function runeField({ sheet }: MagicWorld): Field {
  const runes = [...highestFirst(sheet, namesOf(sheet, 'rune')), ...(ratingOf(sheet, CHAOS) > 0 ? [CHAOS] : [])];
  return runes.length > 0
    ? { kind: 'one', key: 'rune', label: 'With the Rune', options: abilityOptions(sheet, runes), chips: 8 }
    : { kind: 'number', key: 'rune chance', label: 'Your Rune’s rating', min: 0, max: 999 };
}

export function spellFields(before: MagicWorld, recipe: Recipe): Fields {
  const { cost, onWeapon, does, isVariable, note, changes } = recipe;
  const known = (above: Values): MagicWorld => knowing(before, needsOf(before, recipe, above), above);
  return [
    ...(cost ? targetFields(before, recipe) : []),
    (above) => learningFields(before.sheet, needsOf(before, recipe, above)),
    (above) => [
      onWeapon !== undefined && weaponField(before, recipe, above),
      (does === 'heal' || does === 'heal wound') && locationField(before, above),
    ],
    (above) => [(isVariable || does === 'heal wound') && pointsField(known(above), recipe, above)],
    (above) => [
      does === 'heal' &&
        above.number('times') >= MENDS_AT && {
          kind: 'toggle',
          key: 'mends',
          label: 'In time to restore a maimed limb',
        },
      ...poolFields(known(above), recipe, above),
    ],
    cost !== undefined &&
      !does &&
      changes.length === 0 && { kind: 'text', key: 'note', label: 'What it does', optional: true, initial: note },
    cost?.of === 'Rune' && isRolled(before, recipe) && runeField(before),
  ];
}

export const MENDS_AT = 6;
