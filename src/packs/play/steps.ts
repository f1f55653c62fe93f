import { capitalised, nameKey } from '#engine/words.ts';
import type { Happening } from '#engine/world.ts';
import { type Expression, expressionOf, hasDice, negated, written } from '../format/formula.ts';
import { reckon } from '../format/reckon.ts';
import { amountOf, type Deed, type Formula, verbsOf } from '../format/schema.ts';
import { TOTAL } from '../format/survey.ts';
import { titleOf } from './compile.ts';
import { perform, said } from './deeds.ts';
import { askThrow, describeTotal, type Taken, type Throw, takeThrow } from './rolling.ts';
import type { Act, Builder, Node, Now } from './rule.ts';
import { filledIn, holds } from './scope.ts';
import { spoken, withGaps } from './spoken.ts';
import type { TrackedEvent } from './tracked.ts';

// Each step is a state that goes on only when `resumed`, so all that it sets off is over before the next is taken.

/** A trigger acts in the middle of another rule's run, so a move of the sheet's own track says which it was. */
function blamed(happening: Happening, rule?: string): Happening {
  const isMove = happening && 'type' in happening && ['pack.track-changed', 'pack.track-set'].includes(happening.type);
  return isMove && rule ? ({ ...happening, rule } as TrackedEvent) : happening;
}

/** What a step takes away, if it is written as a loss. */
function lossIn({ change, by = 0 }: Deed): Expression | undefined {
  if (!change) return undefined;
  return typeof by === 'number' && by < 0 ? expressionOf(-by) : negated(expressionOf(by));
}

export function describeDeed(deed: Deed): string {
  const [[verb = 'say'], loss] = [verbsOf(deed), lossIn(deed)];
  const what = {
    change: loss ? `take ${written(loss)} from ${deed.change}` : `add ${deed.by} to ${deed.change}`,
    set: `set ${deed.set} to ${deed.to}`,
    say: `say “${deed.say}”`,
    roll: `roll on ${deed.roll}${deed.plus ? `, adding ${deed.plus}` : ''}`,
    run: `play ${deed.run}`,
    effect: `begin ${deed.effect}`,
    due: `leave “${deed.due}” due`,
    let: `let ${deed.let} be ${deed.be}`,
  }[verb];
  return `${what}${deed.who ? `, for ${deed.who === 'table' ? 'the table' : deed.who}` : ''}${deed.if === undefined ? '' : `, if ${deed.if}`}`;
}

export const remembering = ({ memo }: Now, values: Readonly<Record<string, number | string>>) => ({
  remember: {
    locals: {
      ...memo.locals,
      ...Object.fromEntries(Object.entries(values).map(([name, value]) => [nameKey(name), value])),
    },
  },
});

export function condition(builder: Builder, formula: Formula): string {
  return builder.guard(String(formula), (now) => holds(builder.scope(now), formula));
}

/** The part of a state that rolls. It leaves `total` and `outcome` in the memo. */
export function throwing(
  builder: Builder,
  thrownAt: (now: Now) => Throw,
  target: string,
  names: readonly string[] = [TOTAL],
  conclude?: (now: Now, taken: Taken, faces: readonly number[]) => readonly Happening[],
): Pick<Node, 'meta' | 'on'> {
  const take: Act = (now, reply) => {
    const thrown = thrownAt(now);
    const { isApart, ...taken } = takeThrow(thrown, builder.scope(now), reply, now.memo.throwing);
    const isTold = isApart && names.length > 0 && !builder.key.startsWith('table');
    const kept = remembering(now, Object.fromEntries(names.map((name) => [name, taken.total])));
    const after = { ...now, memo: { ...now.memo, ...kept.remember } };
    return [
      { remember: taken },
      !taken.throwing && kept,
      isTold && said(describeTotal(thrown, builder.scope(now), taken.total)),
      ...((!taken.throwing && conclude?.(after, { ...taken, isApart }, reply.faces)) || []),
    ];
  };
  const taking = { target, actions: builder.action('take the roll', take) };
  return {
    meta: { ask: (now) => askThrow(thrownAt(now), builder.scope(now), now.memo.throwing) },
    on: { rolled: taking, entered: taking },
  };
}

function addDeed(builder: Builder, deed: Deed, next: string, lead: string): string {
  const [verb = 'say'] = verbsOf(deed);
  const label = verb === 'say' || verb === 'due' ? verb : `${verb} ${deed[verb]}`;
  const loss = lossIn(deed);
  const [dice, description] = [
    expressionOf(amountOf(deed)),
    capitalised(withGaps(`${lead}${describeDeed(deed)}.`).replace(/([.?!]”)\.$/, '$1')),
  ];
  const isRolled = hasDice(dice);
  // A loss is rolled as it is spoken of, and then taken off.
  const isTakenOff = loss?.kind === 'dice';
  const act: Act = (now) => {
    const amount = isRolled ? (isTakenOff ? 0 - now.memo.total : now.memo.total) : reckon(dice, builder.scope(now));
    if (deed.let) return [remembering(now, { [deed.let]: amount })];
    // A trigger that is played from Due has a card to itself, which its words head.
    const isTrigger = builder.key.startsWith('trigger');
    const isNews = isTrigger && now.input.due;
    const text = isNews && deed.say && filledIn(now, builder.edition.pack, now.memo.locals, deed.say);
    const rule = isTrigger && !isNews ? titleOf(builder.edition.pack, builder.key) : undefined;
    const done = perform(now, builder.edition, deed, amount).map((happening) => blamed(happening, rule));
    return [text ? { upshot: { text } } : false, ...done];
  };
  let first = builder.put(builder.reserve(label), {
    description,
    entry: builder.action(label, act),
    on: { resumed: next },
  });
  if (isRolled) {
    const key = builder.reserve(`roll for ${deed[verb]}`);
    const thrown = {
      id: key,
      title: capitalised(deed.let ?? describeDeed({ ...deed, if: undefined })),
      dice: isTakenOff ? loss : dice,
    };
    first = builder.put(key, {
      description: `Roll ${spoken(amountOf(deed))}.`,
      tags: 'bookkeeping',
      ...throwing(builder, () => thrown, first, []),
    });
  }
  if (deed.if === undefined) return first;
  const always = [{ guard: condition(builder, deed.if), target: first }, { target: next }];
  return builder.put(builder.reserve('check'), { description: 'It may not apply.', tags: 'bookkeeping', always });
}

/** Adds the states for some steps, and gives the key of the first. `lead` says in their descriptions when they are taken. */
export function addDeeds(builder: Builder, deeds: readonly Deed[], next: string, lead = ''): string {
  return deeds.reduceRight((after, deed) => addDeed(builder, deed, after, lead), next);
}
