import type { Values } from '#engine/field.ts';
import { say } from '#engine/message.ts';
import { counted, listed } from '#engine/words.ts';
import { worldOf } from '#engine/world.ts';
import { hurtSites } from '#games/rqg/combat/healing.ts';
import { isDead } from '#games/rqg/combat/wounds.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { editableNumber } from '#games/rqg/core/editables.ts';
import type { Modifier } from '#games/rqg/core/effects.ts';
import { activeEffects } from '#games/rqg/core/effects.ts';
import { pointName, pointsOf } from '#games/rqg/core/points.ts';
import type { MagicWorld } from '#games/rqg/magic/define.ts';
import { magicAtHand } from '#games/rqg/magic/paying.ts';
import { isOutmatched, type SpellWork } from '#games/rqg/magic/receiving.ts';
import { effectFrom, effectIdOf, type Recipe } from '#games/rqg/magic/recipes.ts';
import { knownAs } from '#games/rqg/magic/spells.ts';
import { changedBy, costOf, MENDS_AT, targetIn, timesIn } from './spell-form.ts';

// What follows from the caster's answers.

const STANCHES_AT = 2;

export function subjectOf({ cost, isSorcery, name }: Recipe, values: Values): Subject {
  if (cost?.of !== 'Rune') return isSorcery ? name : { characteristic: 'POW', times: 5 };
  return values.text('rune') || { terms: [{ label: 'Rune', value: values.number('rune chance') }] };
}

function effectOf({ table }: MagicWorld, recipe: Recipe, values: Values): NonNullable<SpellWork['effect']> {
  const { name, lasts, cost, isVariable } = recipe;
  const [times, weapon] = [timesIn(recipe, values), values.text('weapon') || values.text('any weapon')];
  const changes = recipe.changes.map(({ target, add, ...change }): Modifier => {
    const aimed = recipe.onWeapon && (target.kind === 'attacks' || target.kind === 'damage');
    return {
      ...change,
      target: aimed ? { kind: target.kind === 'damage' ? 'damage' : 'weapon', name: weapon } : target,
      add: add && add * times,
    };
  });
  const isTimed = cost && (lasts === 'scene' || lasts === 'roll');
  return {
    id: effectIdOf(name, weapon),
    name: isVariable ? `${name} ${times}` : name,
    changes,
    lasts,
    note: values.text('note') || recipe.note,
    until: isTimed
      ? table.round + editableNumber(table, cost.of === 'Rune' ? 'rune-rounds' : 'spirit-rounds') - 1
      : undefined,
  };
}

/** All that it does, but for the dice of a Disruption. */
export function spellWorkOf(world: MagicWorld, recipe: Recipe, values: Values): SpellWork {
  const { does, notWith, onWeapon } = recipe;
  if (does === 'heal body') return { healsBody: true };
  if (does === 'disrupt') return {};
  if (!does) {
    const isAfar = !worldOf(world, targetIn(world, values));
    return { effect: effectOf(world, recipe, values), onWeapon, unless: isAfar ? { notWith } : undefined };
  }
  const points = values.number('times');
  const [stanches, mends] = [does === 'heal' && points >= STANCHES_AT, points >= MENDS_AT && values.flag('mends')];
  return { healing: { location: values.text('location') || undefined, points, stanches, mends } };
}

function whyUnpaid(world: MagicWorld, recipe: Recipe, values: Values): string | false {
  const { magic, rune } = costOf(recipe, values);
  const [magicLeft, runeLeft] = [
    magicAtHand(world, values.text('store')),
    pointsOf(world, { cult: values.text('cult') }),
  ];
  if (rune > runeLeft)
    return `${recipe.name} costs ${counted(rune, 'Rune point')}, and you have ${runeLeft || 'none'}.`;
  return (
    magic > magicLeft && `${recipe.name} costs ${counted(magic, 'magic point')}, and you have ${magicLeft || 'none'}.`
  );
}

function whyUnknown({ sheet }: MagicWorld, recipe: Recipe, values: Values): string | false {
  const known = knownAs(sheet, recipe);
  if (!known) return recipe.cost !== undefined && `${recipe.name} is not among ${sheet.name}’s spells.`;
  const isAbove = recipe.cost?.of === 'magic' && timesIn(recipe, values) > (known.points ?? Number.POSITIVE_INFINITY);
  return isAbove && `${sheet.name} knows only ${recipe.name} ${known.points}.`;
}

function whyWasted(world: MagicWorld, recipe: Recipe, values: Values): string | false {
  const [{ name, notWith, does }, theirs] = [recipe, worldOf(world, targetIn(world, values))];
  if (!theirs || does === 'disrupt') return false;
  if (does) {
    const isHurt =
      hurtSites(theirs).length > 0 || (does === 'heal body' && (theirs.sheet.spent.get(pointName('hit')) ?? 0) > 0);
    return isDead(theirs) ? 'The dead do not heal.' : !isHurt && `${theirs.sheet.name} has no wound to heal.`;
  }
  if (recipe.onWeapon && !values.has('weapon')) return `${theirs.sheet.name} has no weapon for ${name}.`;
  const effect = effectOf(world, recipe, values);
  const same = activeEffects(theirs.sheet.effects, theirs.table).find(({ id }) => id === effect.id);
  // Casting it in a later round is how a spell is kept up.
  if (same && (isOutmatched(theirs, effect) || (same.name === effect.name && same.until === effect.until)))
    return `${say(same.name)} is already in effect. Casting it again adds nothing.`;
  if (notWith && effectFrom(theirs, notWith)) return `${name} does not work alongside ${notWith}.`;
  const lacking = changedBy(recipe).filter((each) => theirs.sheet.characteristics[each] === 0);
  return (
    lacking.length > 0 &&
    lacking.length === recipe.changes.length &&
    `${name} works on ${listed(lacking)}, and ${theirs.sheet.name} has none.`
  );
}

/** Why the rules do not allow a casting as it is set. */
export function objectionTo(world: MagicWorld, recipe: Recipe, values: Values): string | undefined {
  return [whyUnpaid, whyWasted, whyUnknown].flatMap((why) => why(world, recipe, values) || []).join(' ') || undefined;
}
