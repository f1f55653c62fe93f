import type { Reply } from '#engine/prompt.ts';
import { amount } from '#engine/prompt.ts';
import type { Remember } from '#engine/statechart.ts';
import { done } from '#engine/statechart.ts';
import { beginEffect, change, check } from '#games/rqg/core/changes.ts';
import type { RqgContext, RqgEvent } from '#games/rqg/core/define.ts';
import { sharedStep } from '#games/rqg/core/define.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import { ratingsChanged } from '#games/rqg/core/triggers.ts';
import type { Attempt } from '../prompts/augmenting.ts';
import { aided, attemptIn, augmentEffect } from '../prompts/augmenting.ts';
import { FAILED_RUNE, isRune } from '../prompts/inspiration.ts';
import { rolledAbility, subjectRolled, succeeded } from '../prompts/rolls.ts';

export function useInspiration(context: RqgContext, reply: Reply): (RqgEvent | Remember<Attempt>)[] {
  const attempt = attemptIn(reply);
  return [
    { remember: attempt },
    ...subjectRolled(context, attempt.ability, reply.values),
    { type: 'rqg.inspiration-tried', scene: context.table.scene },
  ];
}

function takePenalty(
  { run, sheet, table, memo: { ability } }: RqgContext<unknown, Attempt>,
  { values }: Reply,
): RqgEvent[] {
  if (isRune(sheet, ability)) {
    const changes = [{ target: { kind: 'ability', name: ability } as const, add: FAILED_RUNE }];
    // One id for each Rune, so that failing again before meditating does not double the penalty.
    return [
      beginEffect(table, { id: `estranged ${ability}`, name: RQG.estranged(ability), changes, lasts: 'dismissed' }),
    ];
  }
  const changes = [{ target: { kind: 'everything' } as const, add: values.number('penalty') }];
  return values.number('penalty') === 0
    ? []
    : [beginEffect(table, { id: run, name: RQG.letDownBy(ability), changes, lasts: 'scene' })];
}

export const beingInspired = sharedStep<unknown, Attempt>('The roll inspires you, or lets you down.')({
  actions: {
    gainBonus: (context) => [
      augmentEffect(context, RQG.inspiredBy(context.memo.ability), 'scene'),
      aided(context.memo),
    ],
    earnCheck: ({ sheet, memo }, reply) => [...check(sheet, memo.ability), rolledAbility(memo.ability, reply)],
    takePenalty: (context, reply) => [
      { upshot: { text: RQG.uninspired, tone: 'bad' } },
      ...takePenalty(context, reply),
    ],
    lowerRating: ({ sheet, memo }, { total }) => [...change(sheet, memo.ability, -total), ratingsChanged.raise()],
  },
  guards: { fumbleCosts: (_, { outcome, values }) => outcome === 'fumble' && values.flag('fumbleCosts') },
  initial: 'readingRoll',
  states: {
    readingRoll: {
      description: 'See whether it succeeded.',
      always: [{ guard: succeeded, target: 'inspired' }, { target: 'dismayed' }],
    },
    inspired: {
      description: 'On a success, one skill gets +20, +30 or +50 for the scene, and you earn a check.',
      type: 'final',
      entry: ['gainBonus', 'earnCheck'],
    },
    dismayed: {
      description:
        'On a failure, a Rune is at −20 until you meditate, and a Passion costs you on every roll this scene.',
      entry: 'takePenalty',
      always: [
        { guard: 'fumbleCosts', description: 'if a fumble lowers it', target: 'losingFaith' },
        { target: 'done' },
      ],
    },
    losingFaith: {
      description: 'On a fumble, the Rune or Passion also loses 1D10.',
      meta: { ask: ({ memo }) => amount('loss', `${memo.ability} loses`, [10]) },
      exit: 'lowerRating',
      on: { rolled: 'done' },
    },
    done,
  },
});
