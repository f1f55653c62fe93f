import Fraction from 'fraction.js';
import * as v from 'valibot';
import { formatFraction, signed } from '#dice/working.ts';
import { integer } from '#engine/events.ts';
import { message, say } from '#engine/message.ts';
import { counted, listed } from '#engine/words.ts';
import type { Moment } from '#log/types.ts';
import { CATEGORIES, CHARACTERISTICS } from './characteristics.ts';

const target = v.variant('kind', [
  v.object({ kind: v.literal('characteristic'), name: v.picklist(CHARACTERISTICS) }),
  v.object({ kind: v.literal('ability'), name: v.string() }),
  v.object({ kind: v.literal('category'), name: v.picklist(CATEGORIES) }),
  v.object({ kind: v.literal('runes') }),
  /** Weapon skills, but not shields, nor a roll that is a parry. */
  v.object({ kind: v.literal('attacks') }),
  v.object({ kind: v.literal('bows') }),
  /** Attacks with one weapon, and its damage. With no name, that of every weapon. */
  v.object({ kind: v.literal('weapon'), name: v.string() }),
  v.object({ kind: v.literal('damage'), name: v.optional(v.string()) }),
  v.object({ kind: v.literal('armour') }),
  v.object({ kind: v.literal('strike rank') }),
  /** Every chance, but no characteristic. */
  v.object({ kind: v.literal('everything') }),
]);

const modifierSchema = v.object({
  target,
  add: v.optional(integer),
  multiply: v.optional(v.pipe(v.string(), v.regex(/^\d+(\/[1-9]\d*)?$/))),
  /** For damage: dice in place of the weapon's own, or its own once more. */
  dice: v.optional(v.string()),
  again: v.optional(v.boolean()),
  /** For attacks: none can be made. */
  forbids: v.optional(v.boolean()),
});

export const effectSchema = v.object({
  id: v.string(),
  name: message,
  changes: v.array(modifierSchema),
  /** A `roll` effect is spent by the next roll that it changes, and ends with the scene at the latest. */
  lasts: v.picklist(['roll', 'scene', 'day', 'dismissed']),
  /** When it began. */
  scene: integer,
  day: integer,
  /** What its caster says that it does. */
  note: v.optional(v.string()),
  /** The last of the table's rounds in which it holds, if its scene lasts that long. */
  until: v.optional(integer),
  /** A circumstance that the player must name on a roll for the effect to count. */
  only: v.optional(message),
  /** Whom it was won or lost against, and what they add when they oppose. A roll takes one opponent's effect at most. */
  opponent: v.optional(v.object({ id: v.string(), name: message, theirs: v.optional(integer) })),
  /** It is the one augment that its target may have. */
  augment: v.optional(v.boolean()),
});

export type Target = v.InferOutput<typeof target>;
export type Modifier = v.InferOutput<typeof modifierSchema>;
export type Effect = v.InferOutput<typeof effectSchema>;

/** A table's present, as far as effects go by it. */
export type Now = Pick<Moment, 'scene' | 'day'> & { readonly rewoundIn?: number; readonly round?: number };

/** One that began in a scene that was then undone runs on, so that no effect ever ends and comes back. */
export function isOver(effect: Effect, { scene, day, rewoundIn = 0, round = 0 }: Now): boolean {
  if (round > (effect.until ?? round)) return true;
  if (effect.lasts === 'dismissed') return false;
  return effect.lasts === 'day' ? day > effect.day || effect.scene < rewoundIn : scene > effect.scene;
}

export function activeEffects(effects: ReadonlyMap<string, Effect>, now: Now): Effect[] {
  return [...effects.values()].filter((effect) => !isOver(effect, now));
}

/** A multiplier under 100 as people type it (`2`, `×1.5`, `1/2`, `1½`), as an exact fraction. */
export function readMultiplier(text: string): string | undefined {
  const tidy = text
    .replace(/^[×x*]\s*/i, '')
    .replace(/\s*½/, ' 1/2')
    .replace(',', '.')
    .trim();
  const isNumber = /^(\d{1,2}|\d{0,2}\.\d{1,2}|(\d )?\d{1,3}\/[1-9]\d{0,2})$/.test(tidy);
  return isNumber && new Fraction(tidy).lt(100) ? new Fraction(tidy).toFraction() : undefined;
}

function nameTarget(target: Target): string {
  if (target.kind === 'runes') return 'Rune rolls';
  if (target.kind === 'everything') return 'all rolls';
  if (target.kind === 'damage') return `${target.name ?? ''} damage`.trim();
  if (!('name' in target)) return target.kind;
  return target.kind === 'category' ? `${target.name} skills` : target.name;
}

function describeModifier({ target, add, multiply, dice, again, forbids }: Modifier): string {
  if (forbids) return `no ${nameTarget(target)}`;
  const amounts = [
    multiply && `×${formatFraction(multiply)}`,
    add !== undefined && signed(add),
    dice,
    again && 'rolled once more',
  ];
  return `${nameTarget(target)} ${amounts.filter(Boolean).join(' ')}`;
}

export function describeModifiers(changes: readonly Modifier[]): string {
  return listed(changes.map(describeModifier));
}

export const LASTING = {
  roll: 'for one roll',
  scene: 'for the scene',
  day: 'for the day',
  dismissed: 'until dismissed',
};

export function describeEffect({ changes, only, lasts, opponent, note, until }: Effect): string {
  if (until !== undefined || note)
    return [describeModifiers(changes), note].filter(Boolean).join('. ').replace(/\.$/, '') || 'in effect';
  const own = `${describeModifiers(changes)}${only ? ` ${say(only)}` : ''}, ${LASTING[lasts]}`;
  return opponent?.theirs ? `${own}. ${say(opponent.name)} has ${signed(opponent.theirs)} against you` : own;
}

/** Its name, and the rounds that it has left if they are counted. */
export function nameEffect({ name, until }: Effect, { round }: Now): string {
  return until === undefined || round === undefined
    ? say(name)
    : `${say(name)} (${counted(until - round + 1, 'round')})`;
}
