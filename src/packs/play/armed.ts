import { unitOf } from '../format/parts.ts';
import type { Trigger } from '../format/schema.ts';
import type { PackWorld } from './host.ts';
import { type Edition, packsAt } from './loaded.ts';
import { holds, scopeOf } from './scope.ts';
import type { Shelved } from './shelf.ts';
import type { Locals } from './tracked.ts';

/** A trigger of a pack that is in play. */
export interface Armed {
  readonly edition: Edition & Shelved;
  readonly key: string;
  readonly trigger: Trigger;
}

export function armedAt(world: PackWorld, matches: (trigger: Trigger) => boolean): Armed[] {
  return packsAt(world).flatMap((edition) =>
    (edition.pack.triggers ?? []).flatMap((each, place) =>
      matches(each) ? { edition, key: `trigger ${place}`, trigger: each } : [],
    ),
  );
}

export function concerns({ sheet }: PackWorld, each: Trigger): boolean {
  if (sheet.isNotebook) return each.when === 'track';
  const whom = each.for ?? (unitOf(each) ? 'party' : 'everyone');
  return whom === 'everyone' || whom === (sheet.role === 'party' ? 'party' : 'foes');
}

export const applies = (world: PackWorld, { edition, trigger }: Armed, locals: Locals = {}): boolean =>
  holds(scopeOf(world, edition.pack, locals), trigger.if);
