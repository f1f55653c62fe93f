import { nameFor } from '#engine/companions.ts';
import { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { PASS } from '#engine/remote.ts';
import type { Remember } from '#engine/statechart.ts';
import { done, is } from '#engine/statechart.ts';
import { counted } from '#engine/words.ts';
import { toOther } from '#engine/world.ts';
import { changeBlood, drink, drinkable } from '#games/rqg/heroquest/blood.ts';
import { ANY_POW, drainMagicPoints, magicPointsOf, powOf } from '#games/rqg/heroquest/body.ts';
import { type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { DRAINED } from '#games/rqg/heroquest/errands.ts';
import { UPSHOTS } from '#games/rqg/heroquest/phrases.ts';
import { reachOf } from './prompts/blows.ts';
import { fighterFields, otherSide, roundOf, SIDES, type Side } from './prompts/fighters.ts';
import {
  askDamage,
  askHit,
  askRound,
  askTheirBlow,
  askWound,
  blowOf,
  type Fight,
  fighter,
  isBlind,
  type Memo,
  strikerOf,
  targetOf,
} from './prompts/spirit-rounds.ts';

const TITLE = 'Spirit combat';

function askSides(context: Fight): Prompt {
  const ruling =
    'A spirit strikes first, and its chance starts from POW against POW. Any hit or damage can be typed instead.';
  return { kind: 'form', id: 'sides', title: TITLE, ruling, submit: 'Fight', fields: fighterFields(context) };
}

function lossIn(context: Fight, { type, total, values }: Reply): number {
  const damage = type === 'rolled' ? total : values.number('damage');
  return Math.max(0, Math.min(damage, targetOf(context).magicPoints));
}

function wound(context: Fight, loss: number): HeroHappening[] {
  if (loss === 0) return [];
  const { name, present, magicPoints } = targetOf(context);
  const pooled = { atTable: changeBlood(context.table, loss) };
  if (!present) return [{ type: 'hero.foe-drained', name, from: magicPoints, by: loss }, pooled];
  const drained = drainMagicPoints(present, loss);
  return [...(strikerOf(context) === 'foe' ? drained : toOther(context.memo.plan.text('foe'), drained)), pooled];
}

function hearWound(context: Fight, { outcome, values, isHeard }: Reply): (HeroHappening | Remember<Memo>)[] {
  const loss = outcome === PASS ? 0 : values.number('damage');
  return [
    ...toOther(context.memo.plan.text('foe'), loss > 0 && !isHeard ? [blowOf(loss)] : []),
    loss > 0 && { atTable: changeBlood(context.table, loss) },
    outcome === DRAINED && { remember: { drained: Infinity } },
  ];
}

function verdict(context: Fight): HeroHappening[] {
  const foe = context.memo.plan.text('foe');
  const loser = SIDES.find((side) => fighter(context, side).magicPoints === 0);
  const winner = loser && fighter(context, otherSide(loser)).magicPoints > 0 ? otherSide(loser) : undefined;
  function ended(reader: Side) {
    const nameOf = (side: Side): string =>
      reader === 'foe' && side === 'own' ? nameFor(context, foe) : fighter(context, side).name;
    return {
      type: 'hero.spirit-combat-ended',
      scene: context.table.scene,
      winner: winner && nameOf(winner),
      loser: loser && nameOf(loser),
      isBeaten: fighter(context, reader).magicPoints === 0,
    } as const;
  }
  const tone = winner === 'own' ? 'good' : 'bad';
  return [
    ended('own'),
    ...toOther(foe, [ended('foe')]),
    winner !== undefined && { upshot: { text: UPSHOTS.spiritWon(fighter(context, winner).name), tone } },
  ];
}

function askDrink(context: Fight): Prompt {
  const choices = [
    { id: 'drink', label: 'Drink', detail: `Regain ${counted(drinkable(context), 'magic point')}`, isPinned: true },
    { id: 'leave', label: 'Leave it for now', isPinned: true },
  ];
  return { kind: 'choice', id: 'blood', title: 'Spirit blood lies pooled', choices };
}

function drain(context: Fight, reply: Reply): (HeroHappening | Remember<Memo>)[] {
  const loss = lossIn(context, reply);
  return [
    ...wound(context, loss),
    { remember: { drained: context.memo.drained + (strikerOf(context) === 'own' ? loss : 0) } },
  ];
}

export const spiritCombat = procedure({
  id: 'hero.spirit-combat',
  agency: 'forced',
  title: () => TITLE,
  refusal: (opening) =>
    magicPointsOf(opening) === 0 ? { reason: 'With no magic points, you have lost before it begins.' } : undefined,
  endsWithScene: true,
  memo: { plan: new Values(), round: 0, blows: [], drained: 0, most: ANY_POW, damage: 0 } as Memo,
  actions: {
    noteSides: (_, { values }) => [{ remember: { plan: values } }],
    lineUpBlows: (context) => [
      { remember: { round: context.memo.round + 1, blows: roundOf(context, context.memo.plan) } },
    ],
    noteReach(context, { type, total, values }) {
      const isRolled = type === 'rolled' && isBlind(context);
      return [{ remember: { most: isRolled ? reachOf(powOf(context), total, values.flag('parried')) : ANY_POW } }];
    },
    noteDamage: (context, reply) => [{ remember: { damage: lossIn(context, reply) } }],
    hearWound,
    drain,
    spendBlow: ({ memo }) => [{ remember: { blows: memo.blows.slice(1) } }],
    nameWinner: verdict,
    drink,
  },
  guards: {
    someoneIsDrained: (context) => SIDES.some((side) => fighter(context, side).magicPoints === 0),
    anotherPhoneStrikes: (context) => context.memo.blows[0] === 'foe' && fighter(context, 'foe').isAfar === true,
    fallsOnAnotherPhone: (context, reply) => targetOf(context).isAfar === true && lossIn(context, reply) > 0,
    reachesYou: (context, { outcome, values }) => outcome !== PASS && powOf(context) <= values.number('most'),
    hasBlowsLeft: ({ memo }) => memo.blows.length > 0,
    canDrink: (context) => drinkable(context) > 0,
  },
  initial: 'squaringUp',
  states: {
    squaringUp: {
      description: 'Say who fights, and which of you is a spirit.',
      meta: { ask: askSides },
      exit: 'noteSides',
      on: { entered: 'beginningRound' },
    },
    beginningRound: {
      description: 'In each round, spirits strike first.',
      entry: 'lineUpBlows',
      always: 'takingStock',
    },
    takingStock: {
      description: 'It is over as soon as someone has no magic points.',
      always: [
        { guard: 'someoneIsDrained', target: 'parting' },
        { guard: 'anotherPhoneStrikes', target: 'awaitingBlow' },
        { guard: 'hasBlowsLeft', target: 'striking' },
        { target: 'endingRound' },
      ],
    },
    striking: {
      description: 'Roll to hit. Only a special gets past a magic shield.',
      meta: { ask: askHit },
      exit: 'noteReach',
      on: {
        rolled: [{ guard: is('hit'), description: 'on a hit', target: 'rollingDamage' }, { target: 'blowSpent' }],
        entered: 'landing',
      },
    },
    rollingDamage: {
      description: 'A hit rolls its damage.',
      meta: { ask: askDamage },
      on: { rolled: 'landing', entered: 'landing' },
    },
    landing: {
      description: 'The blow falls.',
      always: [
        { guard: 'fallsOnAnotherPhone', target: 'awaitingWound', actions: 'noteDamage' },
        { target: 'bleeding' },
      ],
    },
    awaitingWound: {
      description: 'A foe on another phone takes it there, and says what was lost.',
      meta: { ask: askWound },
      exit: 'hearWound',
      on: { chosen: 'blowSpent' },
    },
    awaitingBlow: {
      description: 'A foe on another phone rolls their own blows there.',
      meta: { ask: askTheirBlow },
      on: { chosen: [{ guard: 'reachesYou', target: 'bleeding' }, { target: 'blowSpent' }] },
    },
    bleeding: {
      description: 'That many magic points are lost, and pool as spirit blood.',
      entry: 'drain',
      always: 'blowSpent',
    },
    blowSpent: { description: 'Go on to the next blow.', entry: 'spendBlow', always: 'takingStock' },
    endingRound: {
      description: 'After a round, fight on or break off.',
      meta: { ask: askRound },
      on: {
        chosen: [
          { guard: is('fight'), description: 'if you fight on', target: 'beginningRound' },
          { target: 'parting' },
        ],
      },
    },
    parting: {
      description: 'Whoever has no magic points has lost.',
      entry: 'nameWinner',
      always: [
        { guard: 'canDrink', description: 'if there is blood to drink', target: 'eyeingTheBlood' },
        { target: 'done' },
      ],
    },
    eyeingTheBlood: {
      description: 'Anyone else may drink the blood, to regain magic points.',
      meta: { ask: askDrink },
      on: { chosen: [{ guard: is('drink'), target: 'done', actions: 'drink' }, { target: 'done' }] },
    },
    done,
  },
});
