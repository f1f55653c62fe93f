import type { Page } from '#engine/pages.ts';
import { evolved } from '#engine/world.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import type { CreationContext, CreationHappening } from '#games/rqg/creation/define.ts';
import { type Decisions, planOf } from '#games/rqg/creation/plan.ts';
import { replan } from '#games/rqg/creation/writing.ts';

/** A page that keeps nothing but what is on the sheet. */
export type SheetPage = Page<CreationContext, CreationHappening>;

export type Making = CreationContext<unknown, Decisions>;
export type MakingPage = Page<Making, CreationHappening>;

const changesFor = (context: Making, more: Partial<Decisions>) =>
  replan(context, planOf(context.memo), planOf({ ...context.memo, ...more }));

export const decide = (context: Making, more: Partial<Decisions>): ReturnType<MakingPage['save']> => [
  ...changesFor(context, more),
  { remember: more },
];

/** The sheet as it would be, were this decided. */
export const foresee = (context: Making, more: Partial<Decisions>): RqgSheet =>
  evolved(context, context.sheet, changesFor(context, more));
