import * as v from 'valibot';
import type { Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { change } from '#games/tombpunk/changes.ts';
import { isUnder } from '#games/tombpunk/due.ts';
import { rowAt, rowNumber } from '#games/tombpunk/rows.ts';
import type { Score } from '#games/tombpunk/scores.ts';
import { askConfirmation, askCourage, askRow, askTarget, askWill, targetIn } from './prompts/casting.ts';
import { missing, writtenIn } from './prompts/rolls.ts';
import { afflict, type Casting, chart, type Spell, victimsSheet } from './prompts/spell.ts';
import type { TombpunkHappening, TombpunkProcedure } from './setup.ts';
import { chaosMagick } from './steps/chaos-magick.ts';

function askScores(context: Casting, needs: readonly Score[]): Prompt {
  const sheet = victimsSheet(context);
  return {
    kind: 'form',
    id: 'scores',
    title: `From ${sheet === context.sheet ? 'your' : `${sheet?.name}’s`} sheet`,
    fields: sheet ? missing(sheet, needs) : [],
    submit: 'Write it in',
  };
}

function writeScores(context: Casting, values: Values): TombpunkHappening[] {
  const [sheet, other = ''] = [victimsSheet(context), context.memo.victim?.thread];
  const events = sheet ? writtenIn(sheet, values) : [];
  return sheet === context.sheet ? events : events.map((event) => ({ other, event }));
}

const needsOfRow = ({ memo }: Casting): readonly Score[] => rowAt(memo.row).needs ?? [];

/** Asks for the scores that the next step needs, if the sheet that it falls on lacks any. */
const recalling = (needs: (context: Casting) => readonly Score[]) =>
  chart.createStateConfig({
    initial: 'looking',
    states: {
      looking: {
        always: [
          { guard: { type: 'lacksAScore', params: ({ context }) => needs(context) }, target: 'asking' },
          { target: 'known' },
        ],
      },
      asking: {
        meta: { ask: (context) => askScores(context, needs(context)) },
        exit: { type: 'record', params: ({ context, event }) => writeScores(context, event.values) },
        on: { entered: 'known' },
      },
      known: { type: 'final' },
    },
  });

function leaveMark(context: Casting): TombpunkHappening[] {
  const kind = rowAt(context.memo.row).mark;
  return kind ? afflict(context, () => [{ type: 'tombpunk.marked', mark: { id: context.run, kind } }]) : [];
}

const machine = chart.createMachine({
  id: 'tombpunk.casting',
  context: opening<Spell>({ row: 2, allies: [], first: 0 }),
  initial: 'beginning',
  states: {
    beginning: { always: [{ guard: 'isUndying', target: 'works' }, { target: 'checkingWill' }] },
    checkingWill: {
      meta: { ask: askWill },
      exit: { type: 'record', params: ({ context, event }) => writtenIn(context.sheet, event.values) },
      on: {
        rolled: [
          { guard: { type: 'is', params: ['awry'] }, target: 'goingAwry' },
          { guard: { type: 'is', params: ['works'] }, target: 'works' },
          { target: 'fails' },
        ],
      },
    },
    goingAwry: {
      ...recalling(() => ['Courage']),
      entry: { type: 'record', params: [{ type: 'tombpunk.spell-went-awry' }] },
      onDone: [{ guard: { type: 'hasAny', params: 'Courage' }, target: 'weighingCourage' }, { target: 'rollingChaos' }],
    },
    weighingCourage: {
      meta: { ask: askCourage },
      on: {
        chosen: [
          {
            guard: { type: 'is', params: ['avoid'] },
            target: 'fails',
            actions: { type: 'record', params: ({ context }) => [change(context.sheet, 'Courage', -1)] },
          },
          { target: 'rollingChaos' },
        ],
      },
    },
    rollingChaos: {
      meta: { ask: askRow },
      exit: [
        { type: 'remember', params: ({ event }) => ({ row: rowNumber(event.total) }) },
        {
          type: 'record',
          params: ({ context: { memo } }) => [
            { type: 'tombpunk.chaos-struck', row: memo.row },
            { type: 'tombpunk.spell-cast', works: rowAt(memo.row).works ?? false },
          ],
        },
      ],
      on: { rolled: 'findingVictim' },
    },
    findingVictim: {
      always: [{ guard: 'fallsOnTarget', target: 'namingTarget' }, { target: 'readingSheet' }],
    },
    namingTarget: {
      meta: { ask: askTarget },
      exit: { type: 'remember', params: ({ context, event }) => ({ victim: targetIn(context, event) }) },
      on: { chosen: [{ guard: 'kills', target: 'confirmingTarget' }, { target: 'readingSheet' }] },
    },
    confirmingTarget: {
      meta: { ask: askConfirmation },
      on: { chosen: [{ guard: { type: 'is', params: ['yes'] }, target: 'readingSheet' }, { target: 'namingTarget' }] },
    },
    readingSheet: { ...recalling(needsOfRow), onDone: 'chaosMagick' },
    chaosMagick: {
      ...chaosMagick,
      entry: { type: 'record', params: ({ context }) => leaveMark(context) },
      onDone: 'warped',
    },
    works: { type: 'final', entry: { type: 'record', params: [{ type: 'tombpunk.spell-cast', works: true }] } },
    fails: { type: 'final', entry: { type: 'record', params: [{ type: 'tombpunk.spell-cast', works: false }] } },
    warped: { type: 'final' },
  },
});

export const casting: TombpunkProcedure<object> = {
  machine,
  input: v.object({}),
  title: () => 'Casting',
  refusal({ sheet, table }) {
    if (sheet.dead) return { reason: `${sheet.name} is dead.` };
    if (isUnder(sheet, table, 'lost-turn')) return { reason: `${sheet.name} has a turn to lose first.` };
    return isUnder(sheet, table, 'slowed-time') ? { reason: 'No spell can be cast while time is slowed.' } : undefined;
  },
};
