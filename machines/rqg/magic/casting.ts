import * as v from 'valibot';
import { type Fields, optionsOf, Values } from '#engine/field.ts';
import type { Refusal } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { listed } from '#engine/words.ts';
import { categoryOf, highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { beginEffect } from '#games/rqg/core/changes.ts';
import type { Characteristic } from '#games/rqg/core/characteristics.ts';
import type { RqgEvent, RqgWorld } from '#games/rqg/core/define.ts';
import type { Modifier } from '#games/rqg/core/effects.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { changePoints, maximumOf, type Pool, pointsOf } from '#games/rqg/core/points.ts';
import { STANDARD_SKILLS } from '#games/rqg/core/skills.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import type { MagicContext } from '#games/rqg/magic/define.ts';
import { procedure } from '#games/rqg/magic/define.ts';
import {
  describeCost,
  effectFrom,
  effectIdOf,
  knownAs,
  type Recipe,
  recipeSchema,
  SITUATIONS,
  SPELLS,
} from '#games/rqg/magic/recipes.ts';

const input = v.object({
  recipe: recipeSchema,
  /** It follows from another rule, so nobody has yet asked whether it can be cast. */
  isUnchecked: v.optional(v.boolean()),
});
type Input = v.InferOutput<typeof input>;

/** What the caster settled. Whatever is left out had only one answer. */
interface Memo {
  readonly settled: Values;
  /** The rules refused it from the start, and the gamemaster has already allowed it. */
  readonly wasAllowed?: boolean;
}

type Now = MagicContext<Input, Memo>;

const MOST_POINTS = 99;

const needsPow = (world: RqgWorld, { cost }: Recipe): string[] =>
  cost?.of === 'magic' && !maximumOf(world, 'magic') ? ['POW'] : [];

const changedBy = ({ changes }: Recipe): Characteristic[] =>
  changes.flatMap(({ target }) => (target.kind === 'characteristic' ? target.name : []));

/** The characteristics that it is paid from or works on, and that the sheet does not have yet. */
function needsOf(world: RqgWorld, recipe: Recipe): string[] {
  const unwritten = changedBy(recipe).filter((name) => world.sheet.characteristics[name] === undefined);
  return [...new Set([...needsPow(world, recipe), ...unwritten])];
}

function poolsFor({ sheet }: RqgWorld, { cost }: Recipe): Pool[] {
  if (!cost) return [];
  return cost.of === 'magic' ? ['magic'] : [...sheet.cults.keys()].map((cult) => ({ cult }));
}

function poolsThatPay(world: RqgWorld, recipe: Recipe): Pool[] {
  return poolsFor(world, recipe).filter((pool) => pointsOf(world, pool) >= (recipe.cost?.points ?? 0));
}

/** The skills of the weapons carried, or failing that any weapon skill. */
function weaponSkills(sheet: RqgSheet): string[] {
  const carried = [...new Set([...sheet.weapons.values()].map(({ skill }) => skill))];
  const trained = namesOf(sheet, 'skill').filter((name) => categoryOf(sheet, name) === 'weapons');
  const standard = STANDARD_SKILLS.filter(({ category }) => category === 'weapons').map(({ name }) => name);
  return [carried, highestFirst(sheet, trained)].find(({ length }) => length > 0) ?? standard;
}

const pointsKnown = ({ sheet, input }: Now): number | undefined => knownAs(sheet, input.recipe)?.points;

function perPointFields(context: Now, above: Values): Fields {
  const world = knowing(context, needsOf(context, context.input.recipe), above);
  const max = Math.min(MOST_POINTS, Math.max(1, pointsOf(world, 'magic')));
  const initial = Math.min(max, Math.max(1, pointsKnown(context) ?? 1));
  return [
    { kind: 'one', key: 'skill', label: 'Weapon', options: optionsOf(weaponSkills(context.sheet)) },
    { kind: 'number', key: 'times', label: 'Points', min: 1, max, initial, presets: [1, 2, 3, 4].slice(0, max) },
  ];
}

function askDetails(context: Now): Prompt {
  const { recipe } = context.input;
  const cults = poolsThatPay(context, recipe).flatMap((pool) =>
    typeof pool === 'string' ? [] : { id: pool.cult, label: pool.cult, detail: `${pointsOf(context, pool)} left` },
  );
  return {
    kind: 'form',
    id: 'details',
    title: recipe.name,
    help: recipe.cost && `It costs ${describeCost(recipe)}.`,
    ruling: `${recipe.perPoint ? 'It goes on every weapon of one skill. ' : ''}No casting roll is made here.`,
    fields: [
      ...learningFields(context.sheet, needsOf(context, recipe)),
      cults.length > 1 && { kind: 'one', key: 'cult', label: 'Rune points of', options: cults },
      (above) => (recipe.perPoint ? perPointFields(context, above) : []),
    ],
    submit: 'Cast it',
  };
}

function leavesAChoice(context: Now): boolean {
  const { recipe } = context.input;
  if (needsOf(context, recipe).length > 0 || poolsThatPay(context, recipe).length > 1) return true;
  if (!recipe.perPoint) return false;
  const known = pointsKnown(context);
  return !known || known > pointsOf(context, 'magic') || weaponSkills(context.sheet).length > 1;
}

function timesOf(context: Now): number {
  return context.input.recipe.perPoint ? context.memo.settled.number('times') || (pointsKnown(context) ?? 1) : 1;
}

// A cost that the gamemaster waves through takes what there is.
function pay(context: Now): RqgEvent[] {
  const { recipe } = context.input;
  const cult = context.memo.settled.text('cult');
  const [pool] = cult ? [{ cult }] : [...poolsThatPay(context, recipe), ...poolsFor(context, recipe)];
  if (!pool) return [];
  const owed = (recipe.cost?.points ?? 0) * timesOf(context);
  return changePoints(context, pool, -owed);
}

function takeEffect(context: Now): RqgEvent {
  const { name, changes, lasts, perPoint } = context.input.recipe;
  const id = effectIdOf(name);
  if (!perPoint) return beginEffect(context.table, { id, name, changes, lasts });
  const skill = context.memo.settled.text('skill') || (weaponSkills(context.sheet)[0] ?? '');
  const honed: Modifier = { target: { kind: 'ability', name: skill }, add: perPoint * timesOf(context) };
  return beginEffect(context.table, { id, name: `${name} ${timesOf(context)}`, changes: [honed], lasts });
}

function askLeave(context: Now): Prompt {
  const { recipe } = context.input;
  const choices = [
    { id: 'leave', label: 'Do not cast it', detail: 'Nothing is spent' },
    { id: 'cast', label: 'Cast it anyway', refused: refusal(context, recipe)?.reason },
  ];
  return { kind: 'choice', id: 'leave', title: `${recipe.name} will not work`, choices };
}

function refusal(world: RqgWorld, recipe: Recipe): Refusal | undefined {
  const { name, notWith, cost } = recipe;
  if (effectFrom(world, name)) return { reason: `${name} is already in effect. Casting it again adds nothing.` };
  if (notWith && effectFrom(world, notWith)) return { reason: `${name} does not work alongside ${notWith}.` };
  const lacking = changedBy(recipe).filter((each) => world.sheet.characteristics[each] === 0);
  if (lacking.length > 0 && lacking.length === recipe.changes.length)
    return { reason: `${name} works on ${listed(lacking)}, and ${world.sheet.name} has none.` };
  if (!cost || needsPow(world, recipe).length > 0 || poolsThatPay(world, recipe).length > 0) return undefined;
  const most = Math.max(0, ...poolsFor(world, recipe).map((pool) => pointsOf(world, pool)));
  return { reason: `${name} costs ${describeCost(recipe)}, and you have ${most || 'none'}.` };
}

const isRefused = (context: Now): boolean => refusal(context, context.input.recipe) !== undefined;

export const casting = procedure({
  id: 'rqg.casting',
  input,
  examples: ({ table }) => [...SPELLS, ...SITUATIONS, ...table.recipes.values()].map((recipe) => ({ recipe })),
  title: ({ input }) => input.recipe.name,
  refusal: (world) => refusal(world, world.input.recipe),
  endsWithScene: true,
  memo: { settled: new Values() } as Memo,
  actions: {
    noteLeave: (context) => [{ remember: { wasAllowed: !context.input.isUnchecked && isRefused(context) } }],
    noteDetails: (context, { values }) => [
      { remember: { settled: values } },
      ...learned(context.sheet, needsOf(context, context.input.recipe), values),
    ],
    pay,
    beginEffect: (context) => [takeEffect(context)],
  },
  guards: { leavesAChoice, turnsOutRefused: (context) => !context.memo.wasAllowed && isRefused(context) },
  initial: 'declaring',
  states: {
    declaring: {
      description: 'Name the spell or effect.',
      entry: 'noteLeave',
      always: [{ guard: 'leavesAChoice', target: 'choosing' }, { target: 'checking' }],
    },
    choosing: {
      description: 'If there is a choice, say who pays, how much, and for which weapon.',
      meta: { ask: askDetails },
      exit: 'noteDetails',
      on: { entered: 'checking' },
    },
    checking: {
      description: 'It must be something that you can pay for, and that can work on you.',
      always: [{ guard: 'turnsOutRefused', target: 'thinkingAgain' }, { target: 'paying' }],
    },
    thinkingAgain: {
      description: 'If it is not, only the gamemaster can allow it.',
      meta: { ask: askLeave },
      on: { chosen: [{ guard: is('cast'), target: 'paying' }, { target: 'done' }] },
    },
    paying: { description: 'Pay its points.', entry: 'pay', always: 'inEffect' },
    inEffect: { description: 'It takes effect.', type: 'final', entry: 'beginEffect' },
    done,
  },
});
