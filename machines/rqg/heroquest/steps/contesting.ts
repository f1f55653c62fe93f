import { percent } from '#dice/odds.ts';
import { aliasOf, companionOf } from '#engine/companions.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import type { SharedStep } from '#engine/statechart.ts';
import { done } from '#engine/statechart.ts';
import { opponents } from '#engine/tone.ts';
import { listed } from '#engine/words.ts';
import { evolved, toOther } from '#engine/world.ts';
import { type HeroHappening, sharedStep } from '#games/rqg/heroquest/define.ts';
import { MUST_SUCCEED } from '#games/rqg/heroquest/house-rules.ts';
import { oddsToPrevail, writeMultiple } from '#games/rqg/heroquest/multiple.ts';
import { HERO, UPSHOTS } from '#games/rqg/heroquest/phrases.ts';
import { movesOf, remoteMove, traitRisk, usualDefence } from '../prompts/defending.ts';
import { type Foe, nameOf, presentOf, threadOf } from '../prompts/foes.ts';
import { afterPow, askPow, powOdds } from '../prompts/overcoming-pow.ts';
import type { Effort, Trial } from '../prompts/trial.ts';
import type { Striving } from './striving.ts';
import { afterRoll, askWill, payFor, type Strife, UNTRIED, valuesOf, winnings } from './striving.ts';

/** A trial that others may resist. If nobody does, it is a plain WILL roll. */
export interface Contest extends Trial {
  foes(values: Values): Foe[];
}

const mustSucceed = ({ table }: Strife, foes: readonly Foe[]): boolean =>
  foes.length === 0 || table.switches.has(MUST_SUCCEED.id);

/** A reroll meets the same foes, who are now ready for it. */
function foesFor({ memo }: Strife, contest: Contest, values: Values): Foe[] {
  if (memo.tries === 0) return contest.foes(values);
  return memo.foes.map(({ byWill, score, byPow, mostPow, defence, ...foe }) => ({
    ...foe,
    defence: defence?.scope === 'defence' ? { ...defence, scope: 'repeat-defence' } : defence,
  }));
}

const LOWER_WINS =
  'Each side scores its roll divided by its chance, rounded up: 30 against 10% scores ×3. The lower score wins, even if it is a miss.';

/** The only remedy that a WILL roll offers is a quest, to leave the mortal world. */
const tellHopeless = ({ remedy }: Effort): string =>
  remedy ? 'You cannot win this in the mortal world. Begin a quest first.' : 'As things stand, this roll cannot win.';

function withOdds(context: Strife, unopposed: Effort, foes: readonly Foe[]): Effort {
  if (foes.length === 0) return unopposed;
  const effort = { ...unopposed, winsByMultiple: !mustSucceed(context, foes) };
  const chance = effort.working.result;
  if (foes.some(({ id, remote }) => remote && !context.others.has(id)))
    return {
      ...effort,
      gist: 'Your chance to win cannot be shown, because a defender’s numbers are secret on their own phone.',
    };
  const defences = foes.map((foe) => usualDefence(presentOf(context, foe), foe.defence).result);
  const byWill = oddsToPrevail(chance, context.memo.cap, defences, mustSucceed(context, foes));
  const odds = foes.reduce((all, foe) => all * powOdds(context, foe), byWill);
  const against = foes.map((foe, index) => {
    const risk = traitRisk(presentOf(context, foe), foe);
    return `${nameOf(context, foe)} against ${defences[index]}%${risk > 0 ? ` (less if your Rune takes hold of them, a ${risk}% chance)` : ''}`;
  });
  const isExpected = foes.some(({ defence }) => defence?.scope === 'repeat-defence');
  const rule = [
    ...(isExpected ? ['A defence counts double against an attack that it has met before.'] : []),
    ...(effort.winsByMultiple ? [LOWER_WINS] : []),
  ];
  return {
    ...effort,
    headline: { figure: percent(odds), caption: 'to win' },
    isHopeless: odds === 0,
    notes: [`You roll against ${chance}%, and ${listed(against)}.`, ...rule, ...(effort.notes ?? [])],
    gist: odds === 0 ? tellHopeless(effort) : `${percent(odds)} to win${context.memo.tries > 0 ? ' on a reroll' : ''}`,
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
    .flatMap((foe) => [
      ...(foe.remote ? [remoteMove(context, foe, context.memo.multiple)] : []),
      ...(foe.remote && !foe.standIn ? [] : movesOf(context, foe, context.memo.multiple)),
    ])
    .map(({ prompt, made }) => ({
      made,
      prompt: { ...prompt, roll: (values: Values) => opponents(prompt.roll(values)) },
    }));

const madeIn = (context: Strife, reply: Reply) =>
  moves(context)
    .filter(({ prompt }) => prompt.id === reply.prompt)
    .map((move) => move.made(reply));

/** A foe with no thread keeps its losses for the run, and only its roll is told. */
function recordMove(context: Strife, reply: Reply): HeroHappening[] {
  return madeIn(context, reply).flatMap(({ foe, events }): HeroHappening[] =>
    foe.standIn || foe.remote ? events.filter(({ type }) => type === 'hero.rolled') : toOther(foe.id, events),
  );
}

function foesAfter(context: Strife, reply: Reply): Foe[] {
  const [made] = madeIn(context, reply);
  return context.memo.foes.map((foe) =>
    foe.id === made?.foe.id ? { ...made.foe, standIn: foe.standIn && evolved(context, foe.standIn, made.events) } : foe,
  );
}

const powPrompts = (context: Strife): Prompt[] => context.memo.foes.flatMap((foe) => askPow(context, foe));

const holdouts = ({ memo }: Strife): Foe[] => memo.foes.filter(({ byWill, byPow }) => [byWill, byPow].includes('held'));

function upshotOf(context: Strife, changed: boolean): HeroHappening {
  const { foes, multiple } = context.memo;
  const scores = foes.flatMap(({ score }) => score ?? []);
  const best = Math.min(...scores);
  // The scores explain it only if all are known here, and nothing else decided it: POW, a house rule or the gamemaster.
  const isExplained =
    scores.length === foes.length && changed === multiple < best && [multiple, ...scores].every(Number.isFinite);
  const loss = isExplained && multiple === best ? UPSHOTS.tie : UPSHOTS.lose;
  const detail = isExplained ? UPSHOTS.scores(writeMultiple(multiple), ...scores.map(writeMultiple)) : undefined;
  return foes.length > 0 && { upshot: { text: changed ? UPSHOTS.win : loss, detail, tone: changed ? 'good' : 'bad' } };
}

/** A defender on another phone knows only its own roll, so it reads how the whole contest ended from the table. */
function verdict(context: Strife, changed: boolean): HeroHappening[] {
  const { foes } = context.memo;
  const held = holdouts(context).map((foe) => nameOf(context, foe));
  const aliases = holdouts(context).map((foe) =>
    companionOf(context, threadOf(foe)) ? aliasOf(context, threadOf(foe)) : 'Another foe',
  );
  const result = changed ? HERO.prevailed : HERO.heldOut(listed([...new Set(aliases)]));
  const concerns = foes.filter(({ remote }) => remote).map(threadOf);
  return [
    foes.length > 0 && { type: 'hero.contest-settled', changed, held },
    upshotOf(context, changed),
    concerns.length > 0 && { verdict: { title: HERO.contest, result, concerns } },
  ];
}

const overcomingPow = {
  description: 'A spell at range must also overcome each foe’s POW with yours.',
  meta: { ask: powPrompts },
  exit: 'notePowRoll',
  on: { rolled: 'comparing', chosen: 'comparing' },
} as const;

/** WILL against WILL, with its rerolls. `ranged` is for contests that may go on to POW against POW. */
export function contesting<Input>(
  description: string,
  contestOf: (context: Strife<Input>) => Contest,
  { ranged = false } = {},
): SharedStep<Strife<Input>> {
  const attack = { ask: (context: Strife<Input>) => askAttack(context, contestOf(context)) };
  return sharedStep<Input, Striving>(description)({
    actions: {
      startAfresh: () => [{ remember: UNTRIED }],
      faceFoes: (context, { values }) => [
        { remember: { foes: foesFor(context, contestOf(context), valuesOf(context, values)) } },
      ],
      payForRoll: (context, reply) => [
        ...payFor(context, contestOf(context), reply, context.memo.foes.length > 0),
        { remember: afterRoll(context, reply) },
      ],
      payForDefence: (context, reply) => [
        ...recordMove(context, reply),
        { remember: { foes: foesAfter(context, reply) } },
      ],
      notePowRoll: (context, reply) => [
        { remember: { foes: context.memo.foes.map((foe) => afterPow(context, foe, reply)) } },
      ],
      admitDefeat: (context) => verdict(context, false),
      takeWinnings: (context) => [
        ...verdict(context, true),
        ...winnings(context, contestOf(context)),
        { remember: { achieved: true } },
      ],
    },
    guards: {
      someoneIsYetToDefend: ({ memo }) => memo.foes.some(({ byWill }) => !byWill),
      youFallShort: (context) =>
        holdouts(context).length > 0 || (mustSucceed(context, context.memo.foes) && context.memo.multiple > 1),
      powIsYetToOvercome: (context) => powPrompts(context).length > 0,
    },
    initial: 'rolling',
    states: {
      rolling: {
        description: 'Roll D100. Your score is the roll divided by your chance, rounded up, and lower is better.',
        entry: 'startAfresh',
        meta: attack,
        on: { rolled: 'paying' },
      },
      paying: {
        description: 'It costs a magic point and 1 Spirit.',
        entry: ['faceFoes', 'payForRoll'],
        always: 'comparing',
      },
      comparing: {
        description: 'Your score must be lower than every defender’s. A tie goes to them.',
        always: [
          { guard: 'someoneIsYetToDefend', target: 'defending' },
          { guard: 'youFallShort', target: 'offeringReroll' },
          ...(ranged ? [{ guard: 'powIsYetToOvercome', target: 'overcomingPow' } as const] : []),
          { target: 'achieved' },
        ],
      },
      defending: {
        description: 'Each defender rolls and pays, after any trait that your Rune wakes in them.',
        meta: { ask: (context) => moves(context).map(({ prompt }) => prompt) },
        exit: 'payForDefence',
        on: { rolled: 'comparing' },
      },
      ...(ranged && { overcomingPow }),
      offeringReroll: {
        description: 'If anyone holds out, you may roll again, but a reroll scores half your first score at best.',
        entry: 'admitDefeat',
        meta: attack,
        on: { rolled: 'paying', chosen: 'done' },
      },
      achieved: { description: 'If nobody does, your WILL prevails.', type: 'final', entry: 'takeWinnings' },
      done,
    },
  });
}
