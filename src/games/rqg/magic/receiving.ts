import * as v from 'valibot';
import { sum } from '#dice/dice.ts';
import { integer } from '#engine/events.ts';
import { nameKey } from '#engine/words.ts';
import { strike } from '../combat/blows.ts';
import { locationAt } from '../combat/bodies.ts';
import { isShieldOf } from '../combat/defences.ts';
import { healBody, healLocation, mend, stanch, withOutcome, worstSite } from '../combat/healing.ts';
import { isDead } from '../combat/wounds.ts';
import { characteristicOf, resistanceOf } from '../core/chance.ts';
import { beginEffect } from '../core/changes.ts';
import type { Modifier } from '../core/effects.ts';
import { activeEffects, effectSchema } from '../core/effects.ts';
import { isSuccess, levelOf } from '../core/levels.ts';
import { allUses, isMissile } from '../core/weapons.ts';
import { errand, type MagicHappening, type MagicOpening, type MagicWorld } from './define.ts';
import { effectFrom, recipeSchema } from './recipes.ts';

/** What a spell that was cast does to its target. */
const spellWorkSchema = v.object({
  effect: v.optional(v.omit(effectSchema, ['scene', 'day'])),
  /** The kind of weapon that the effect is for. Its changes name one as the caster knows it, or none. */
  onWeapon: recipeSchema.entries.onWeapon,
  /** The effect does not begin beside this one, or in place of a stronger self. */
  unless: v.optional(v.object({ notWith: v.optional(v.string()) })),
  /** With no location, it is the worst. */
  healing: v.optional(
    v.object({ location: v.optional(v.string()), points: integer, stanches: v.boolean(), mends: v.boolean() }),
  ),
  healsBody: v.optional(v.boolean()),
  disruption: v.optional(v.object({ damage: integer, die: integer })),
});

export type SpellWork = v.InferOutput<typeof spellWorkSchema>;

const nothing = (why: 'resisted' | 'no wound' | 'dead' | 'outmatched'): MagicHappening[] => [
  { type: 'magic.came-to-nothing', why },
];

export function isOutmatched(world: MagicWorld, { id, changes }: NonNullable<SpellWork['effect']>): boolean {
  const earlier = activeEffects(world.sheet.effects, world.table).find((effect) => effect.id === id);
  return earlier !== undefined && Math.abs(earlier.changes[0]?.add ?? 0) > Math.abs(changes[0]?.add ?? 0);
}

function healed(world: MagicWorld, { healing, healsBody }: SpellWork): MagicHappening[] {
  if (isDead(world)) return nothing('dead');
  const location = healing?.location ?? worstSite(world)?.name ?? '';
  const events = healsBody
    ? healBody(world)
    : [
        ...healLocation(world, location, healing?.points ?? 0),
        ...(healing?.stanches ? stanch(world, location) : []),
        ...(healing?.mends ? mend(world, location) : []),
      ];
  return events.length > 0 ? withOutcome(world, events) : nothing('no wound');
}

/** A caster on another phone cannot see the sheet, so a weapon that is not on it becomes the first that fits. */
function onOwnWeapon({ sheet }: MagicWorld, { effect, onWeapon }: SpellWork): SpellWork['effect'] {
  const [target] = (effect?.changes ?? []).map((change) => change.target);
  const typed = (target && 'name' in target && target.name) || '';
  if (!effect || !onWeapon || sheet.weapons.has(typed)) return effect;
  const fitting = allUses(sheet).filter((use) => onWeapon === 'any' || isMissile(use) === (onWeapon === 'missile'));
  const name =
    (
      fitting.find(({ weapon }) => nameKey(weapon) === nameKey(typed)) ??
      fitting.find(({ weapon }) => !isShieldOf(sheet, weapon))
    )?.weapon ?? typed;
  const changes = effect.changes.map((change) => ({ ...change, target: { ...change.target, name } }) as Modifier);
  return { ...effect, changes, id: `${effect.id.replace(/ on .*/s, '')} on ${name}` };
}

function work(opening: MagicOpening, spellWork: SpellWork): MagicHappening[] {
  const [{ unless, disruption }, effect] = [spellWork, onOwnWeapon(opening, spellWork)];
  if (disruption) return strike(opening, locationAt(opening.sheet.body, disruption.die), disruption.damage, true);
  if (!effect) return healed(opening, spellWork);
  const isBarred = unless && (isOutmatched(opening, effect) || effectFrom(opening, unless.notWith ?? ''));
  return isBarred ? nothing('outmatched') : [beginEffect(opening.table, effect)];
}

export const receiving = errand({
  id: 'magic.receiving',
  input: spellWorkSchema,
  decide: (opening) => work(opening, opening.input),
});

/** Winning at this chance or less checks POW. */
export const HARD = 94;

/** A target whose POW is not written resists with this. */
const ORDINARY_POW = 10;

function contest(opening: MagicOpening<{ pow: number; die: number }>): 'resisted' | 'overcome' | 'overcome easily' {
  const own = opening.sheet.characteristics.POW === undefined ? ORDINARY_POW : characteristicOf(opening, 'POW').result;
  const chance = Math.max(0, sum(resistanceOf(opening.input.pow, own).terms.map(({ value }) => value)));
  if (!isSuccess(levelOf(opening.input.die, chance))) return 'resisted';
  return chance <= HARD ? 'overcome' : 'overcome easily';
}

/** The caster's POW and die go to the target's phone, so that the target's POW stays there. */
export const resisting = errand({
  id: 'magic.resisting',
  input: v.object({ ...spellWorkSchema.entries, spell: v.string(), pow: integer, die: integer }),
  isPlain: true,
  asking: {
    title: 'A spell is cast at you',
    help: 'Its caster has rolled against your POW.',
    accept: 'See if it overcomes you',
  },
  decide: (opening) =>
    contest(opening) === 'resisted'
      ? nothing('resisted')
      : [{ type: 'magic.overcome', spell: opening.input.spell }, ...work(opening, opening.input)],
  report: (opening) => ({ outcome: contest(opening) }),
});
