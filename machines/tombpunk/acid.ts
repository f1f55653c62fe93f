import { amount, type Prompt } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { change, end } from '#games/tombpunk/changes.ts';
import { procedure, type TombpunkContext, type TombpunkHappening } from '#games/tombpunk/define.ts';
import { type ById, byId, eachAftereffect } from '#games/tombpunk/narrator-commands.ts';
import { ENDINGS, UPSHOTS } from '#games/tombpunk/phrases.ts';
import { isUndying } from '#games/tombpunk/state.ts';
import { turnAfter, turnsSince } from '#games/tombpunk/table.ts';
import { effectIn, isDue, unlessDue } from './prompts/aftereffects.ts';
import { missing, writtenIn } from './prompts/rolls.ts';

type Now = TombpunkContext<ById, { rolled: number }>;

function isInOwnBlood(context: Now): boolean {
  const acid = effectIn(context, 'acid');
  return acid !== undefined && acid.who === undefined;
}

function askBurn(context: Now): Prompt {
  const { sheet, table, memo } = context;
  const acid = effectIn(context, 'acid');
  const turns = memo.rolled + (acid ? turnsSince(acid.burntOn, table) : 0);
  const title = `${acid?.who ?? sheet.name} burns${turns > 1 ? `, ${memo.rolled + 1} of ${turns}` : ''}`;
  return {
    ...amount('burn', title, [3], {
      help: 'The die is how much Lifeblood the acid takes.',
      ruling: 'The acid first burns on the turn after the spell.',
      fields: isInOwnBlood(context) ? missing(sheet, ['Lifeblood']) : [],
    }),
    // What is left stays due on the sheet, so the run need not be parked as well.
    pass: memo.rolled > 0 ? 'Stop here' : undefined,
  };
}

function burn(context: Now, damage: number): TombpunkHappening[] {
  const { sheet, table } = context;
  const acid = effectIn(context, 'acid');
  if (!acid || !isDue(context)) return [];
  const on = turnAfter(acid.burntOn, table);
  return [
    { type: 'tombpunk.acid-burnt', id: acid.id, on, burn: acid.burns + 1, damage },
    acid.who === undefined
      ? change(sheet, 'Lifeblood', -damage)
      : {
          upshot: { text: UPSHOTS.burnt(acid.who, damage), detail: UPSHOTS.soFar(acid.dealt + damage), isWhole: true },
        },
  ];
}

export const acid = procedure({
  id: 'tombpunk.acid',
  input: byId,
  examples: eachAftereffect,
  title: () => 'Acid blood',
  refusal: unlessDue('acid'),
  memo: { rolled: 0 },
  actions: {
    writeScores: ({ sheet }, { values }) => writtenIn(sheet, values),
    burn: (context, { total }) => [...burn(context, total), { remember: { rolled: context.memo.rolled + 1 } }],
    die: ({ input }) => [end(input.id, ENDINGS.killed), { type: 'tombpunk.died' }],
  },
  guards: {
    noLifebloodIsLeft: (context) =>
      isInOwnBlood(context) && context.sheet.scores.Lifeblood === 0 && !isUndying(context.sheet),
    anotherTurnIsOwed: isDue,
  },
  initial: 'burning',
  states: {
    burning: {
      description: 'The acid takes 1D3 Lifeblood.',
      meta: { ask: askBurn },
      on: { rolled: { target: 'takingStock', actions: ['writeScores', 'burn'] }, chosen: 'done' },
    },
    takingStock: {
      description: 'It burns once for each turn that has passed.',
      always: [
        { guard: 'noLifebloodIsLeft', target: 'dead' },
        { guard: 'anotherTurnIsOwed', target: 'burning' },
        { target: 'done' },
      ],
    },
    dead: { description: 'At 0 Lifeblood, it kills.', type: 'final', entry: 'die' },
    done,
  },
});
