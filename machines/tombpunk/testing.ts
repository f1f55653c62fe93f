import * as v from 'valibot';
import type { Die } from '#dice/dice.ts';
import type { Values } from '#engine/field.ts';
import type { Outcome, Prompt, Roll } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { procedure, type TombpunkContext, type TombpunkWorld } from '#games/tombpunk/define.ts';
import { standingOn } from '#games/tombpunk/due.ts';
import { hasMark } from '#games/tombpunk/marks.ts';
import { ATTRIBUTES, isAttribute, RESOURCES } from '#games/tombpunk/scores.ts';
import { resourceDie } from '#games/tombpunk/table.ts';
import { effectsOnRoll } from '#packs/play/effects.ts';
import { EDGE, type Edge, edgeIn, missing, resourceRuling, rollUnder, scoreOf, writtenIn } from './prompts/rolls.ts';

const input = v.object({ score: v.picklist([...ATTRIBUTES, ...RESOURCES]) });
type Input = v.InferOutput<typeof input>;
type Now = TombpunkContext<Input>;

const OUTCOMES: readonly Outcome[] = [
  { id: 'pass', label: 'Pass', tone: 'good' },
  { id: 'fail', label: 'Fail', tone: 'bad' },
];

const titleOf = ({ input: { score } }: { input: Input }): string => `${score} ${isAttribute(score) ? 'test' : 'check'}`;

function rollOf({ sheet, table, input: { score } }: Now, values: Values, die: Die, edge: Edge): Roll {
  const value = scoreOf(sheet, score, values);
  return rollUnder({
    die,
    label: score,
    value,
    effects: effectsOnRoll({ sheet, table }, score),
    edge,
    outcomes: OUTCOMES,
    read: (_, passes) => (passes ? 'pass' : 'fail'),
  });
}

/** Everyone whom the character could attack with advantage. */
function inWitchfire({ sheet, others, table }: TombpunkWorld): string[] {
  return [sheet, ...others.values()].flatMap((each) =>
    standingOn(each, table).flatMap(({ effect }) =>
      effect.kind === 'flames' && (effect.who || each !== sheet) ? (effect.who ?? each.name) : [],
    ),
  );
}

function askTest(context: Now): Prompt {
  const { sheet, table, input } = context;
  const burning = inWitchfire(context);
  const dazzled = table.place.daylight && hasMark(sheet, table, 'flame-eyes');
  return {
    kind: 'roll',
    id: 'test',
    title: titleOf(context),
    help: dazzled ? 'Bright daylight gives your burning eyes disadvantage.' : undefined,
    ruling: dazzled || burning.length > 0 ? 'Advantage and disadvantage cancel, and neither stacks.' : undefined,
    fields: [
      ...missing(sheet, [input.score]),
      EDGE,
      burning.length > 0 && {
        kind: 'toggle',
        key: 'witchfire',
        label: 'Attacking someone in witchfire',
        hint: burning.join(', '),
      },
    ],
    roll(values) {
      const { advantage, disadvantage } = edgeIn(values);
      return rollOf(context, values, 12, {
        advantage: advantage || values.flag('witchfire'),
        disadvantage: disadvantage || dazzled,
      });
    },
  };
}

function askCheck(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'check',
    title: titleOf(context),
    ruling: resourceRuling(context.table),
    fields: [...missing(context.sheet, [context.input.score]), EDGE],
    roll: (values) => rollOf(context, values, resourceDie(context.table), edgeIn(values)),
  };
}

export const testing = procedure({
  id: 'tombpunk.testing',
  input,
  examples: () => [...ATTRIBUTES, ...RESOURCES].map((score) => ({ score })),
  title: titleOf,
  announce: ({ input }) => input.score,
  // A lost turn costs an action, but the Narrator may still call for a roll.
  refusal: ({ sheet }) => (sheet.dead ? { reason: `${sheet.name} is dead.` } : undefined),
  actions: { writeScores: ({ sheet }, { values }) => writtenIn(sheet, values) },
  guards: { isAttribute: ({ input }) => isAttribute(input.score) },
  initial: 'pickingDie',
  states: {
    pickingDie: {
      description: 'Roll at or under the score. Advantage keeps the lower of two dice, and disadvantage the higher.',
      always: [
        { guard: 'isAttribute', description: 'if it is an attribute', target: 'testingAttribute' },
        { target: 'checkingResource' },
      ],
    },
    testingAttribute: {
      description: 'Might, Grit and Deftness are tested on a D12.',
      meta: { ask: askTest },
      exit: 'writeScores',
      on: { rolled: 'done' },
    },
    checkingResource: {
      description: 'Will, Courage and Coin are checked on a D6, or by house rule a D12.',
      meta: { ask: askCheck },
      exit: 'writeScores',
      on: { rolled: 'done' },
    },
    done,
  },
});
