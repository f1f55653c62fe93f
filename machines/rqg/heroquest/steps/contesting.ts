import { percent } from '#dice/odds.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { listed } from '#engine/words.ts';
import { isSuccess, levelOf } from '#games/rqg/core/levels.ts';
import { overcomingWorking, powOf } from '#games/rqg/heroquest/body.ts';
import { oddsToPrevail, shareOfFaces } from '#games/rqg/heroquest/multiple.ts';
import { MUST_SUCCEED, rules } from '#games/rqg/heroquest/rules.ts';
import { levelledRoll } from '../../core/prompts/rolls.ts';
import { movesOf, remoteMove, traitRisk, usualDefence } from '../prompts/defending.ts';
import { type Foe, presentOf } from '../prompts/foes.ts';
import type { Effort, Trial } from '../prompts/trial.ts';
import { type HeroHappening, toOther } from '../setup.ts';
import {
  afterRoll,
  askWill,
  payFor,
  type Strife,
  type StrivingSetup,
  UNTRIED,
  valuesOf,
  winnings,
} from './striving.ts';

/** A trial that others may resist. If nobody does, it is a plain WILL roll. */
export interface Contest extends Trial {
  foes(values: Values): Foe[];
}

const nameOf = (context: Strife, foe: Foe): string => presentOf(context, foe).sheet.name;

const mustSucceed = ({ table }: Strife, foes: readonly Foe[]): boolean =>
  foes.length === 0 || table.switches.has(MUST_SUCCEED.id);

/** A reroll meets the same foes, who are now ready for it. */
function foesFor({ memo }: Strife, contest: Contest, values: Values): Foe[] {
  if (memo.tries === 0) return contest.foes(values);
  return memo.foes.map(({ byWill, byPow, defence, ...foe }) => ({
    ...foe,
    defence: defence?.scope === 'defence' ? { ...defence, scope: 'repeat-defence' } : defence,
  }));
}

function powOdds(context: Strife, { pow }: Foe): number {
  if (pow === undefined) return 1;
  const { result } = overcomingWorking(powOf(context), pow);
  return shareOfFaces((face) => isSuccess(levelOf(face, result)));
}

function withOdds(context: Strife, unopposed: Effort, foes: readonly Foe[]): Effort {
  if (foes.length === 0) return unopposed;
  const effort = { ...unopposed, winsByMultiple: !mustSucceed(context, foes) };
  const chance = effort.working.result;
  if (foes.some(({ id, remote }) => remote && !context.others.has(id)))
    return { ...effort, gist: 'The chance to win cannot be counted: a defender’s sheet is on their own phone.' };
  const defences = foes.map((foe) => usualDefence(presentOf(context, foe), foe.defence).result);
  const byWill = oddsToPrevail(chance, context.memo.cap, defences, mustSucceed(context, foes));
  const odds = foes.reduce((all, foe) => all * powOdds(context, foe), byWill);
  const against = foes.map((foe, index) => {
    const risk = traitRisk(presentOf(context, foe), foe);
    return `${nameOf(context, foe)} at ${defences[index]}%${risk > 0 ? ` (unless a ${risk}% trait takes hold)` : ''}`;
  });
  const notes = [`Against ${listed(against)}.`, ...(effort.notes ?? [])];
  return {
    ...effort,
    notes,
    gist: odds === 0 ? 'As things stand, this roll cannot win.' : `Rolling at ${chance}%: ${percent(odds)} to win`,
  };
}

function askAttack(context: Strife, contest: Contest): Prompt {
  const foesOf = (values: Values): Foe[] => foesFor(context, contest, values);
  const effort: Trial['effort'] = (values, tries) => withOdds(context, contest.effort(values, tries), foesOf(values));
  return askWill(context, { ...contest, effort }, (values) => foesOf(values).length > 0);
}

const moves = (context: Strife) =>
  context.memo.foes
    .filter(({ byWill }) => !byWill)
    .flatMap((foe) => (foe.remote ? remoteMove : movesOf)(context, foe, context.memo.multiple));

const madeIn = (context: Strife, reply: Reply) =>
  moves(context)
    .filter(({ prompt }) => prompt.id === reply.prompt)
    .map((move) => move.made(reply));

/** A foe with no thread keeps its losses for the run, and only its roll is told. */
function recordMove(context: Strife, reply: Reply): HeroHappening[] {
  return madeIn(context, reply).flatMap(({ foe, events }) =>
    foe.standIn || foe.remote ? events.filter(({ type }) => type === 'hero.rolled') : toOther(foe.id, events),
  );
}

function foesAfter(context: Strife, reply: Reply): Foe[] {
  const [made] = madeIn(context, reply);
  return context.memo.foes.map((foe) =>
    foe.id === made?.foe.id
      ? { ...made.foe, standIn: foe.standIn && made.events.reduce(rules.character.evolve, foe.standIn) }
      : foe,
  );
}

function askPow(context: Strife): Prompt[] {
  return context.memo.foes.flatMap((foe): Prompt[] => {
    if (foe.pow === undefined || foe.byPow) return [];
    const roll = levelledRoll(overcomingWorking(powOf(context), foe.pow));
    return [{ kind: 'roll', id: `pow ${foe.id}`, title: `POW against ${nameOf(context, foe)}`, roll: () => roll }];
  });
}

function foesAfterPow({ memo }: Strife, { prompt, outcome }: Reply): Foe[] {
  const byPow = isSuccess(outcome) ? 'overcome' : 'held';
  return memo.foes.map((foe) => (prompt === `pow ${foe.id}` ? { ...foe, byPow } : foe));
}

const holdouts = ({ memo }: Strife): Foe[] => memo.foes.filter(({ byWill, byPow }) => [byWill, byPow].includes('held'));

function settle(context: Strife, changed: boolean): HeroHappening[] {
  const held = holdouts(context).map((foe) => nameOf(context, foe));
  return [context.memo.foes.length > 0 && { type: 'hero.contest-settled', changed, held }];
}

export function contestSetup<Input>(chart: StrivingSetup<Input>) {
  return chart.extend({
    guards: {
      someoneIsYetToDefend: ({ context }) => context.memo.foes.some(({ byWill }) => !byWill),
      fallsShort: ({ context }) =>
        holdouts(context).length > 0 || (mustSucceed(context, context.memo.foes) && context.memo.multiple > 1),
      powIsYetToOvercome: ({ context }) => askPow(context).length > 0,
    },
  });
}

/** WILL against WILL, with its rerolls. `ranged` is for contests that may go on to POW against POW. */
export function contesting<Input>(
  chart: ReturnType<typeof contestSetup<Input>>,
  contestOf: (context: Strife<Input>) => Contest,
  { ranged = false } = {},
) {
  const overcomingPow = chart.createStateConfig({
    meta: { ask: askPow },
    exit: { type: 'remember', params: ({ context, event }) => ({ foes: foesAfterPow(context, event) }) },
    on: { rolled: 'comparing' },
  });
  return chart.createStateConfig({
    initial: 'rolling',
    entry: { type: 'remember', params: UNTRIED },
    states: {
      rolling: { meta: { ask: (context) => askAttack(context, contestOf(context)) }, on: { rolled: 'paying' } },
      paying: {
        entry: [
          {
            type: 'remember',
            params: ({ context, event }) => ({
              foes: foesFor(context, contestOf(context), valuesOf(context, event.values)),
            }),
          },
          {
            type: 'record',
            params: ({ context, event }) => payFor(context, contestOf(context), event, context.memo.foes.length > 0),
          },
          { type: 'remember', params: ({ context, event }) => afterRoll(context, event) },
        ],
        always: 'comparing',
      },
      comparing: {
        always: [
          { guard: 'someoneIsYetToDefend', target: 'defending' },
          { guard: 'fallsShort', target: 'offeringReroll' },
          ...(ranged ? [{ guard: 'powIsYetToOvercome', target: 'overcomingPow' } as const] : []),
          { target: 'achieved' },
        ],
      },
      defending: {
        meta: { ask: (context) => moves(context).map(({ prompt }) => prompt) },
        exit: [
          {
            type: 'remember',
            params: ({ context, event }) => ({ told: recordMove(context, event), foes: foesAfter(context, event) }),
          },
          { type: 'record', params: ({ context }) => context.memo.told },
        ],
        on: { rolled: 'comparing' },
      },
      ...(ranged && { overcomingPow }),
      offeringReroll: {
        entry: { type: 'record', params: ({ context }) => settle(context, false) },
        meta: { ask: (context) => askAttack(context, contestOf(context)) },
        on: { rolled: 'paying', chosen: 'abandoned' },
      },
      achieved: {
        type: 'final',
        entry: [
          {
            type: 'record',
            params: ({ context }) => [...settle(context, true), ...winnings(context, contestOf(context))],
          },
          { type: 'remember', params: { achieved: true } },
        ],
      },
      abandoned: { type: 'final' },
    },
  });
}
