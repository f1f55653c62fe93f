import * as v from 'valibot';
import { type Field, optionsOf } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import type { Reply } from '#engine/prompt.ts';
import type { Upshot } from '#engine/step.ts';
import { abilityOf, categoryOf, highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { effectsOn } from '#games/rqg/core/chance.ts';
import { beginEffect } from '#games/rqg/core/changes.ts';
import type { RqgContext, RqgWorld } from '#games/rqg/core/define.ts';
import type { Effect } from '#games/rqg/core/effects.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';
import type { Level } from '#games/rqg/core/levels.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import { rollable } from '#games/rqg/core/search.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { allUses } from '#games/rqg/core/weapons.ts';
import { abilityList } from './ability-list.ts';

// What an augment with a skill and an inspiration have in common.

const AUGMENT_BONUS: Record<Level, number> = {
  critical: 50,
  special: 30,
  success: 20,
  failure: -20,
  fumble: -50,
};

/** `target` is the skill on whose card it was begun. */
export const aidInput = v.object({ target: v.optional(v.string()) });

export type AidInput = v.InferOutput<typeof aidInput>;

const isAugmented = (world: RqgWorld, skill: string): boolean => effectsOn(world, skill).some(({ augment }) => augment);

/** The skill that a roll is of, given its names, unless it has its one augment already. */
export function skillToHelp(world: RqgWorld, names: readonly string[]): string | undefined {
  const { sheet } = world;
  const name = names.at(-1) ?? '';
  const isKnown = rollable(sheet).includes(name) || allUses(sheet).some(({ skill }) => skill === name);
  return isKnown && abilityOf(sheet, name).kind === 'skill' && !isAugmented(world, name) ? name : undefined;
}

const skillsBut = (sheet: RqgSheet, except?: string): string[] =>
  rollable(sheet).filter((name) => name !== except && abilityOf(sheet, name).kind === 'skill');

/** Any skill can help. It opens on the best of the sheet's that is no weapon, since a weapon seldom does. */
export function helperField(world: RqgWorld, { target }: AidInput): Field {
  const { sheet } = world;
  const own = namesOf(sheet, 'skill').filter((name) => name !== target && categoryOf(sheet, name) !== 'weapons');
  const options = abilityList(world, skillsBut(sheet, target));
  return { kind: 'one', key: 'ability', label: 'Helping skill', options, initial: highestFirst(sheet, own)[0] };
}

/** The skills that can take an augment, which is all but those that have one already. */
export function targetField(world: RqgWorld, { target }: AidInput, except?: string): Field {
  if (target && !isAugmented(world, target))
    return { kind: 'one', key: 'target', label: 'To help', options: optionsOf([target]), advanced: true };
  const free = skillsBut(world.sheet, except).filter((name) => !isAugmented(world, name));
  return { kind: 'one', key: 'target', label: 'To help', options: abilityList(world, free) };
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

/** An aid is shown on the card of the skill that it helps, where its own grade would pass for that skill's. */
export function aided({ target, level }: Attempt): { upshot: Upshot } {
  const by = AUGMENT_BONUS[level];
  return { upshot: { text: RQG.aided(target, by), tone: by > 0 ? 'good' : 'bad' } };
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
