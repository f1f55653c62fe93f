import { handfulOf } from '#dice/notation.ts';
import { work } from '#dice/working.ts';
import { Values } from '#engine/field.ts';
import type { Grading, Prompt, Reply } from '#engine/prompt.ts';
import type { Remember } from '#engine/statechart.ts';
import { done, is } from '#engine/statechart.ts';
import { counted } from '#engine/words.ts';
import { toOther } from '#engine/world.ts';
import { compareLevels, levelOf } from '#games/rqg/core/levels.ts';
import { changeBlood, drink, drinkable } from '#games/rqg/heroquest/blood.ts';
import { drainMagicPoints, magicPointsOf } from '#games/rqg/heroquest/body.ts';
import { type HeroContext, type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { countField } from '#games/rqg/heroquest/fields.ts';
import {
  damageOf,
  type Fighter,
  fighterFields,
  fighterOf,
  otherSide,
  roundOf,
  SIDES,
  type Side,
} from './prompts/fighters.ts';

interface Memo {
  readonly plan: Values;
  readonly round: number;
  /** Whose blows are still to fall in this round. */
  readonly blows: readonly Side[];
  readonly drained: number;
}

type Now = HeroContext<unknown, Memo>;

const TITLE = 'Spirit combat';

const fighter = (context: Now, side: Side): Fighter =>
  fighterOf(context, context.memo.plan, side, context.memo.drained);
const strikerOf = ({ memo }: Now): Side => memo.blows[0] ?? 'own';

function askSides(context: Now): Prompt {
  const ruling =
    'A spirit strikes first, and its chance starts from POW against POW. Any hit or damage can be typed instead.';
  return { kind: 'form', id: 'sides', title: TITLE, ruling, submit: 'Fight', fields: fighterFields(context) };
}

function typedDamage(initial: number): Prompt {
  const fields = [countField('damage', 'Magic points lost', initial, { hint: '0 for a miss.' })];
  return { kind: 'form', id: 'typed', title: 'Type the damage', submit: 'Strike', fields };
}

function hitting(parried: boolean): Grading {
  return {
    outcomes: [
      { id: 'hit', label: 'Hit', tone: 'good' },
      { id: 'miss', label: 'Miss', tone: 'bad' },
    ],
    grade: ([roll = 0], chance) =>
      compareLevels(levelOf(roll, chance), parried ? 'special' : 'success') >= 0 ? 'hit' : 'miss',
  };
}

function askHit(context: Now): Prompt[] {
  const side = strikerOf(context);
  const working = work([{ label: 'Chance to hit', value: context.memo.plan.number(`chance ${side}`) }]);
  const canParry = !fighter(context, otherSide(side)).isSpirit;
  const hit: Prompt = {
    kind: 'roll',
    id: 'hit',
    title: `${fighter(context, side).name} strikes`,
    fields: [
      canParry && {
        kind: 'toggle',
        key: 'parried',
        label: 'Parried with a magic shield',
        hint: 'Only a special gets through.',
      },
    ],
    roll: (values) => ({ dice: [100], working, grading: hitting(values.flag('parried')) }),
  };
  return [hit, typedDamage(0)];
}

function askDamage(context: Now): Prompt[] {
  const damage = handfulOf(damageOf(context.memo.plan, strikerOf(context)));
  const rolled: Prompt = { kind: 'roll', id: 'damage', title: 'Damage', roll: () => damage };
  return [...(damage.dice.length > 0 ? [rolled] : []), typedDamage(Math.max(0, damage.plus ?? 0))];
}

function lossIn(context: Now, { type, total, values }: Reply): number {
  const damage = type === 'entered' ? values.number('damage') : total;
  return Math.max(0, Math.min(damage, fighter(context, otherSide(strikerOf(context))).magicPoints));
}

function wound(context: Now, loss: number): HeroHappening[] {
  if (loss === 0) return [];
  const side = otherSide(strikerOf(context));
  const { name, present, magicPoints } = fighter(context, side);
  const pooled = { atTable: changeBlood(context.table, loss) };
  if (!present) return [{ type: 'hero.foe-drained', name, from: magicPoints, by: loss }, pooled];
  const drained = drainMagicPoints(present, loss);
  return [...(side === 'own' ? drained : toOther(context.memo.plan.text('foe'), drained)), pooled];
}

function askRound(context: Now): Prompt {
  const standing = SIDES.map((side) => fighter(context, side)).map(
    ({ name, magicPoints }) => `${name}: ${counted(magicPoints, 'magic point')}`,
  );
  return {
    kind: 'choice',
    id: 'round',
    title: `Round ${context.memo.round} is over`,
    help: standing.join(' · '),
    choices: [
      { id: 'fight', label: 'Another round' },
      { id: 'part', label: 'Break off', detail: 'A spirit moves twice as fast as a body' },
    ],
  };
}

function verdict(context: Now): HeroHappening[] {
  const [own, foe] = [fighter(context, 'own'), fighter(context, 'foe')];
  const loser = [own, foe].find(({ magicPoints }) => magicPoints === 0)?.name;
  const winner = loser && [own, foe].find(({ magicPoints }) => magicPoints > 0)?.name;
  const ended = ({ magicPoints }: Fighter) =>
    ({
      type: 'hero.spirit-combat-ended',
      scene: context.table.scene,
      winner,
      loser,
      isBeaten: magicPoints === 0,
    }) as const;
  return [ended(own), ...toOther(context.memo.plan.text('foe'), [ended(foe)])];
}

function askDrink(context: Now): Prompt {
  const choices = [
    { id: 'drink', label: 'Drink', detail: `Regain ${counted(drinkable(context), 'magic point')}` },
    { id: 'leave', label: 'Leave it for now' },
  ];
  return { kind: 'choice', id: 'blood', title: 'Spirit blood lies pooled', choices };
}

function drain(context: Now, reply: Reply): (HeroHappening | Remember<Memo>)[] {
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
  memo: { plan: new Values(), round: 0, blows: [], drained: 0 } as Memo,
  actions: {
    noteSides: (_, { values }) => [{ remember: { plan: values } }],
    lineUpBlows: (context) => [
      { remember: { round: context.memo.round + 1, blows: roundOf(context, context.memo.plan) } },
    ],
    drain,
    spendBlow: ({ memo }) => [{ remember: { blows: memo.blows.slice(1) } }],
    nameWinner: verdict,
    drink,
  },
  guards: {
    someoneIsDrained: (context) => SIDES.some((side) => fighter(context, side).magicPoints === 0),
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
        { guard: 'hasBlowsLeft', target: 'striking' },
        { target: 'endingRound' },
      ],
    },
    striking: {
      description: 'Roll to hit. Only a special gets past a magic shield.',
      meta: { ask: askHit },
      on: { rolled: [{ guard: is('hit'), target: 'rollingDamage' }, { target: 'blowSpent' }], entered: 'bleeding' },
    },
    rollingDamage: {
      description: 'A hit rolls its damage.',
      meta: { ask: askDamage },
      on: { rolled: 'bleeding', entered: 'bleeding' },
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
      on: { chosen: [{ guard: is('fight'), target: 'beginningRound' }, { target: 'parting' }] },
    },
    parting: {
      description: 'Whoever has no magic points has lost.',
      entry: 'nameWinner',
      always: [{ guard: 'canDrink', target: 'eyeingTheBlood' }, { target: 'done' }],
    },
    eyeingTheBlood: {
      description: 'Anyone else may drink the blood, to regain magic points.',
      meta: { ask: askDrink },
      on: { chosen: [{ guard: is('drink'), target: 'done', actions: 'drink' }, { target: 'done' }] },
    },
    done,
  },
});
