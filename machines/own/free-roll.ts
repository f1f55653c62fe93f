import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import type { Values } from '#engine/field.ts';
import type { Call } from '#engine/game.ts';
import { phrases } from '#engine/message.ts';
import type { Prompt, Reply, Roll } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { rollMade } from '#engine/triggers.ts';
import type { Happening, TableWorld } from '#engine/world.ts';
import {
  addsASecret,
  type Called,
  FREE_ROLL,
  fieldsFor,
  hasNoDice,
  keyFor,
  lackingIn,
  recentOn,
  scopeFor,
  sideField,
  throwOf,
} from '#games/own/free-throw.ts';
import { host, ROLL_DICE } from '#games/own/numbers.ts';
import type { DiceUsed, RecentDice } from '#games/own/recent-dice.ts';
import { written } from '#packs/format/formula.ts';
import { LIMITS } from '#packs/format/limits.ts';
import { spreadOf } from '#packs/format/reckon.ts';
import { type PackOpening, type PackSheet, procedure } from '#packs/play/host.ts';
import { tracksAt } from '#packs/play/loaded.ts';
import { rollOf, takeThrow } from '#packs/play/rolling.ts';

const shown = (value: number): string => String(value).replace('-', '−');

const CAME_TO = phrases('own', {
  total: (total: number) => shown(total),
  inAll: (total: number) => `Total ${shown(total)}`,
  success: (total: number) => `Success with ${shown(total)}`,
  failure: (total: number) => `Failure with ${shown(total)}`,
});

/** With no target there are no odds to show, so it says what the dice can come to. */
function rollFor(opening: PackOpening<Called>, values: Values): Roll {
  const [thrown, scope] = [throwOf(values), scopeFor(opening, values)];
  const roll = { ...rollOf(thrown, scope, values), title: values.has('purpose') ? written(thrown.dice) : 'Dice' };
  if (hasNoDice(opening, values)) return { ...roll, refused: 'That comes to no dice.' };
  const totals = thrown.target ? [] : [...(spreadOf(thrown.dice, scope) ?? [])].sort(([a], [b]) => a - b);
  const [[least] = [], [most = 0] = []] = [totals[0], totals.at(-1)];
  if (least === undefined) return roll;
  const mean = Number(totals.reduce((sum, [total, share]) => sum + total * share, 0).toFixed(1));
  const range = `From ${shown(least)} to ${shown(most)}, and ${shown(mean)} on average.`;
  return { ...roll, notes: [[...(roll.notes ?? []), range].join(' ')] };
}

function titleOf({ input }: PackOpening<Called>, values: Values): string {
  if (!values.has('dice')) return input.called ?? ROLL_DICE;
  return values.text('purpose') || `Roll ${written(throwOf(values).dice)}`;
}

const ask = (opening: PackOpening<Called>): Prompt => ({
  kind: 'roll',
  id: 'roll',
  title: opening.input.called ?? ROLL_DICE,
  fields: fieldsFor(opening),
  roll: (values) => rollFor(opening, values),
});

function tell(opening: PackOpening<Called>, reply: Reply): Happening[] {
  const [{ values, faces }, { recentDice, rollsUnder }] = [reply, recentOn(opening)];
  const thrown = throwOf(values);
  const { total, outcome, isApart } = takeThrow(thrown, scopeFor(opening, values), reply);
  const judged = thrown.judge?.outcomes.find(({ id }) => id === outcome);
  const result = CAME_TO[(judged?.id ?? 'total') as keyof typeof CAME_TO](total);
  const isUnder = thrown.target?.isUnder ?? rollsUnder;
  const used: DiceUsed = { type: 'own.dice-used', dice: values.text('dice'), isUnder };
  const die = rollFor(opening, values).dice.every((each) => each === 'F') ? 'F' : undefined;
  const dice = written(thrown.dice);
  return [
    ...lackingIn(opening, values).flatMap((name) => host.write?.(opening, name, values.number(keyFor(name))) ?? []),
    (used.dice !== recentDice[0] || isUnder !== rollsUnder) && used,
    (!judged || isApart) && { upshot: { text: judged ? result : CAME_TO.inAll(total), tone: judged?.tone } },
    !values.flag('quiet') && {
      verdict: { title: values.text('purpose') || dice, result, faces: addsASecret(opening, values) ? [] : faces, die },
    },
    // The runner raises this only for a roll that it has graded.
    !judged && rollMade.raise({ of: thrown.of ?? [], outcome: { id: '', tone: 'neutral' } }),
  ];
}

export const freeRoll = procedure({
  id: FREE_ROLL,
  input: v.object({ called: v.optional(v.string()), target: v.optional(integer), isUnder: v.optional(v.boolean()) }),
  examples: () => [{}, { called: 'D20 + Grit', target: 11 }],
  title: titleOf,
  announce: () => ROLL_DICE,
  givesVerdict: true,
  actions: { tell },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll any dice, with any of the sheet’s numbers. If there is a target, it succeeds by meeting it.',
      meta: { ask },
      on: { rolled: { target: 'done', actions: 'tell' } },
    },
    done,
  },
});

const TARGET = 'Target, if any';

const partyIn = ({ others }: TableWorld): (PackSheet & RecentDice)[] =>
  [...others.values()].filter(({ role, isNotebook }) => role === 'party' && !isNotebook) as (PackSheet & RecentDice)[];

export const freeCall: Call = {
  procedure: freeRoll,
  names: (world) => [
    ROLL_DICE,
    ...tracksAt(world).flatMap(({ name, isNumber }) => (isNumber ? name : [])),
    ...partyIn(world).flatMap(({ tracks }) => [...tracks.values()].map(({ name }) => name)),
  ],
  takesAnyName: true,
  hint: 'Dice such as D20 + Strength, a number on their sheets, a house rule, or what the roll is for.',
  adjustment: { label: TARGET, min: -LIMITS.number, max: LIMITS.number, optional: true },
  more: (world, above) => [above.has(TARGET) && sideField(partyIn(world).some(({ rollsUnder }) => rollsUnder))],
  ask(called, target, _world, values) {
    if (target === undefined) return { title: called, input: { called } };
    const isUnder = values.text('side') === 'under';
    return {
      title: `${called}, target ${shown(target)} or ${isUnder ? 'less' : 'more'}`,
      input: { called, target, isUnder },
    };
  },
};
