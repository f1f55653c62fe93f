import * as v from 'valibot';
import { firmly, type Refusal } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import type { Started } from '#engine/world.ts';
import { check } from '#games/rqg/core/changes.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { noted } from '#games/rqg/heroquest/body.ts';
import { changeMastery } from '#games/rqg/heroquest/mastery.ts';
import { UPSHOTS } from '#games/rqg/heroquest/phrases.ts';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import {
  procedure,
  type StationContext,
  type StationHappening,
  type StationWorld,
} from '#games/rqg/stations/define.ts';
import type { Result } from '#games/rqg/stations/journeys.ts';
import { journeyOf } from '#games/rqg/stations/progress.ts';
import { describeStation, station } from '#games/rqg/stations/station.ts';
import { trialOf } from '#games/rqg/stations/trials.ts';
import { rolledAbility, subjectRolled, succeeded } from '../core/prompts/rolls.ts';
import type { Trial } from '../heroquest/prompts/trial.ts';
import { contesting } from '../heroquest/steps/contesting.ts';
import { STRIVING, type Strife, type Striving, wasAchieved } from '../heroquest/steps/striving.ts';
import { willing } from '../heroquest/steps/willing.ts';
import { abilityAt, askAbility, contestAt, courageAt } from './tests.ts';

/** With no `choice`, the hero is asked. */
const input = v.object({ journey: v.string(), station, choice: v.optional(v.picklist(['face', 'aside'])) });
type Input = v.InferOutput<typeof input>;
type At = StationWorld & Started<Input>;
type Now = StationContext<Input, Striving>;

/** Where a hero's party stands, if they are on a prepared quest. */
export function stationBefore(world: StationWorld): Input | undefined {
  const journey = journeyOf(world);
  const stop = journey?.stops.at(-1);
  return journey && stop && { journey: journey.id, station: stop.station };
}

const trialAt = ({ input }: At): string => trialOf(input.journey, input.station.id);

function refusal(at: At): Refusal | undefined {
  const [here, attempts] = [stationBefore(at), at.sheet.trials.get(trialAt(at))];
  if (here?.journey !== at.input.journey || here.station.id !== at.input.station.id)
    return firmly('The party has left that station.');
  if (!isHeroquester(at.sheet)) return firmly('Take up heroquests first.');
  if (attempts?.isPassed) return firmly('You have passed this station.');
  return attempts && { reason: 'Each hero faces a station once.' };
}

function askChoice({ input: { station } }: Now): Prompt {
  return {
    kind: 'choice',
    id: 'station',
    title: station.foe ? `${station.foe} is in your way` : 'A test lies before you',
    help: station.scene,
    ruling: 'Each hero faces a station once, and each who passes wins its prize.',
    choices: [
      { id: 'face', label: 'Take the test', detail: describeStation(station) },
      { id: 'aside', label: 'Stand aside', detail: 'You go on with the party, and win nothing here.' },
    ],
  };
}

function tellTable({ owner, input: { journey, station } }: Now, result: Result): StationHappening {
  return { atTable: { type: 'hero.result-told', journey, station: station.id, character: owner, result } };
}

function face(context: Now, standsAside: boolean): StationHappening[] {
  const [trial, { name }] = [trialAt(context), context.input.station];
  const attempt = (context.sheet.trials.get(trial)?.count ?? 0) + 1;
  return [
    { type: 'hero.station-faced', trial, name, attempt, standsAside },
    tellTable(context, standsAside ? 'aside' : 'trying'),
  ];
}

/** A hero who went straight to the test is not committed until they roll, so looking at the odds is free. */
const withFirstRoll = (context: Now): StationHappening[] => (context.input.choice ? face(context, false) : []);

function staged<Test extends Trial>(testAt: (context: Strife<Input>) => Test): typeof testAt {
  // A shared step's type knows nothing of stations, but its context is this run's.
  return (now) => ({ ...testAt(now), help: now.input.station.scene, onceBegun: withFirstRoll(now as Now) });
}

function settle(context: Now, isPassed: boolean): StationHappening[] {
  const { detail } = context.upshot ?? {};
  return [
    {
      upshot: {
        text: UPSHOTS[isPassed ? 'passed' : 'failed'](context.input.station.name),
        detail,
        tone: isPassed ? 'good' : 'bad',
      },
    },
    { type: 'hero.station-settled', trial: trialAt(context), name: context.input.station.name, isPassed },
    tellTable(context, isPassed ? 'passed' : 'failed'),
  ];
}

function winPrize({ run, sheet: { hero }, input }: Now): StationHappening[] {
  const { prize, name } = input.station;
  if (prize.kind === 'thing') return [noted(run, 'prize', prize.name)];
  if (prize.kind === 'will') return [{ type: 'hero.will-changed', from: hero.will, by: prize.amount, reason: name }];
  return prize.kind === 'mastery' ? changeMastery(hero, prize.rune, prize.amount, name) : [];
}

const judged = [{ guard: 'wasAchieved', target: 'passed' }, { target: 'failed' }] as const;

export const facing = procedure({
  id: 'hero.facing',
  input,
  examples: (world) =>
    [stationBefore(world) ?? []]
      .flat()
      .flatMap((here) => [here, { ...here, choice: 'face' as const }, { ...here, choice: 'aside' as const }]),
  title: ({ input }) => input.station.name,
  refusal,
  memo: STRIVING,
  actions: {
    stepUp: (context) => face(context, false),
    standAside: (context) => face(context, true),
    getReady: () => [aboutToRoll.raise()],
    spendAugments: (context, { values }) => [
      ...withFirstRoll(context),
      ...subjectRolled(context, abilityAt(context), values),
    ],
    earnCheck: (context) => check(context.sheet, abilityAt(context)),
    finishRoll: (context, reply) => [rolledAbility(abilityAt(context), reply)],
    pass: (context) => settle(context, true),
    fail: (context) => settle(context, false),
    winPrize,
  },
  guards: {
    youFaceIt: ({ input }) => input.choice === 'face',
    youStandAside: ({ input }) => input.choice === 'aside',
    isAContest: ({ input }) => input.station.test.kind === 'contest',
    takesCourage: ({ input }) => input.station.test.kind === 'courage',
    wasAchieved,
  },
  initial: 'coming',
  states: {
    coming: {
      description: 'The party comes to a station.',
      always: [
        { guard: 'youFaceIt', target: 'steppingUp' },
        { guard: 'youStandAside', target: 'standingAside' },
        { target: 'arriving' },
      ],
    },
    arriving: {
      description: 'Take the station’s test, or stand aside.',
      meta: { ask: askChoice },
      on: {
        chosen: [
          { guard: is('face'), description: 'if you face it', target: 'steppingUp', actions: 'stepUp' },
          { target: 'standingAside' },
        ],
      },
    },
    standingAside: { description: 'Whoever stands aside wins nothing here.', type: 'final', entry: 'standAside' },
    steppingUp: {
      description: 'The test is the one that was prepared.',
      always: [
        { guard: 'isAContest', target: 'contesting' },
        { guard: 'takesCourage', target: 'findingCourage' },
        { target: 'rollingAbility' },
      ],
    },
    contesting: { ...contesting('Set your WILL against the foe’s.', staged(contestAt)), onDone: judged },
    findingCourage: { ...willing('Or find the courage to go through.', staged(courageAt)), onDone: judged },
    rollingAbility: {
      description: 'Or roll the skill, Rune or Passion that it calls for.',
      entry: 'getReady',
      meta: { ask: (context) => ({ ...askAbility(context), help: context.input.station.scene }) },
      exit: 'spendAugments',
      on: {
        rolled: [
          { guard: succeeded, target: 'passed', actions: ['earnCheck', 'finishRoll'] },
          { target: 'failed', actions: 'finishRoll' },
        ],
      },
    },
    passed: { description: 'Pass, and the prize is yours.', type: 'final', entry: ['pass', 'winPrize'] },
    failed: { description: 'Fail, and you go on without it.', type: 'final', entry: 'fail' },
  },
});
