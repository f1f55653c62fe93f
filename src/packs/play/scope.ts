import { sum } from '#dice/dice.ts';
import { companionOf } from '#engine/companions.ts';
import { nameKey } from '#engine/words.ts';
import { expressionOf } from '../format/formula.ts';
import { PLACEHOLDER, trackIn } from '../format/parts.ts';
import { reckon, type Scope } from '../format/reckon.ts';
import type { Formula, Pack } from '../format/schema.ts';
import { hostOf, type PackWorld } from './host.ts';
import { conditionsOn, type Locals } from './tracked.ts';
import { standingOf } from './tracks.ts';

// A rule reads what it remembers, its pack's tracks and its own character's sheet. No name leads to anyone else's.

export const localIn = (locals: Locals, name: string): Locals[string] | undefined =>
  new Map(Object.entries(locals)).get(nameKey(name));

/** A name of the sheet, as the game or the pack spells it. */
export function sheetName({ game }: PackWorld, pack: Pack, name: string): string | undefined {
  return [...hostOf(game).numbers, ...(pack.uses ?? [])].find((each) => nameKey(each) === nameKey(name));
}

/** What effects add to a number, wherever a formula reads it. */
export function effectsOn({ sheet, table }: PackWorld, name: string): number {
  return sum(conditionsOn(sheet, table).map(({ on, add = 0 }) => (on && nameKey(on) === nameKey(name) ? add : 0)));
}

export function readName(world: PackWorld, pack: Pack, locals: Locals, name: string): number | string | undefined {
  const [local, track] = [localIn(locals, name), trackIn(pack, name)];
  if (local !== undefined) return local;
  const spelt = track ? undefined : sheetName(world, pack, name);
  const value = track
    ? standingOf(world, track)
    : spelt === undefined
      ? undefined
      : hostOf(world.game).read(world, spelt);
  return value === undefined ? undefined : value + effectsOn(world, name);
}

export function scopeOf(world: PackWorld, pack: Pack, locals: Locals): Scope {
  return (name) => {
    const value = readName(world, pack, locals, name);
    return typeof value === 'number' ? value : 0;
  };
}

export const holds = (scope: Scope, condition: Formula = 1): boolean => reckon(expressionOf(condition), scope) !== 0;

/** Puts numbers and answers into a text. What it puts in is not read again. */
export function filledIn(world: PackWorld, pack: Pack, locals: Locals, text: string): string {
  return text.replace(PLACEHOLDER, (whole, name: string) => {
    const value = readName(world, pack, locals, name) ?? whole;
    if (typeof value === 'number') return String(value).replace('-', '−');
    return value === world.owner ? 'themselves' : (companionOf(world, value)?.name ?? value);
  });
}
