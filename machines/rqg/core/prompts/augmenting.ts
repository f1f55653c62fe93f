import { type Field, optionsOf } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import type { Reply } from '#engine/prompt.ts';
import { nameOnSheet, namesOf } from '#games/rqg/core/abilities.ts';
import { effectsOn } from '#games/rqg/core/chance.ts';
import { beginEffect } from '#games/rqg/core/changes.ts';
import type { RqgContext, RqgWorld } from '#games/rqg/core/define.ts';
import type { Effect } from '#games/rqg/core/effects.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';
import type { Level } from '#games/rqg/core/levels.ts';
import { STANDARD_SKILLS } from '#games/rqg/core/skills.ts';

// What an augment with a skill and an inspiration have in common.

const AUGMENT_BONUS: Record<Level, number> = {
  critical: 50,
  special: 30,
  success: 20,
  failure: -20,
  fumble: -50,
};

/** The skills that can take an augment: the sheet's own first, less any that has one already. */
export function targetField(world: RqgWorld, except?: string): Field {
  const standard = STANDARD_SKILLS.map(({ name }) => name).filter((name) => !nameOnSheet(world.sheet, name));
  const free = [...namesOf(world.sheet, 'skill'), ...standard.sort()].filter(
    (name) => name !== except && !effectsOn(world, name).some(({ augment }) => augment),
  );
  return { kind: 'one', key: 'target', label: 'To help', options: optionsOf(free) };
}

export interface Attempt {
  readonly ability: string;
  readonly target: string;
  readonly level: Level;
}

export const NO_ATTEMPT: Attempt = { ability: '', target: '', level: 'failure' };

export function attemptIn({ values, outcome }: Reply): Attempt {
  return { ability: values.text('ability'), target: values.text('target'), level: outcome as Level };
}

export function augmentEffect(
  { run, table, memo }: RqgContext<unknown, Attempt>,
  name: Message,
  lasts: Effect['lasts'],
): CoreEvent {
  const changes: Effect['changes'] = [
    { target: { kind: 'ability', name: memo.target }, add: AUGMENT_BONUS[memo.level] },
  ];
  return beginEffect(table, { id: run, name, changes, lasts, augment: true });
}
