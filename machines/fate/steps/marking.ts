import type { Values } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import type { Prompt } from '#engine/prompt.ts';
import type { Remember } from '#engine/statechart.ts';
import { done } from '#engine/statechart.ts';
import { intactAspects, isFull, SPACES } from '#games/fate/corruption.ts';
import type { FateHappening } from '#games/fate/define.ts';
import { sharedStep } from '#games/fate/define.ts';
import { UPSHOTS } from '#games/fate/phrases.ts';
import { askCorruption, corrupt } from '../prompts/corrupting.ts';
import type { FateContext, Memo } from '../prompts/memo.ts';

// While a run was parked here, another may have dealt with the full clock.
const isStillOwed = ({ sheet }: FateContext): boolean => isFull(sheet) && intactAspects(sheet).length > 0;

function askAspect(context: FateContext): Prompt {
  return isStillOwed(context)
    ? { ...askCorruption(context.sheet), title: 'Corrupt an aspect to clear the clock' }
    : {
        kind: 'form',
        id: 'settled',
        title:
          context.memo.marks.length > 0 ? 'The clock has cleared, and more marks are to land' : 'The clock has cleared',
        submit: 'Go on',
      };
}

function succumb(context: FateContext, values: Values): FateHappening[] {
  if (!isStillOwed(context)) return [];
  const detail = intactAspects(context.sheet).length === 1 ? UPSHOTS.lastAspect(context.sheet.name) : undefined;
  return [
    corrupt(context, values),
    { type: 'fate.clock-emptied', filling: context.sheet.timesFilled + 1 },
    { upshot: { text: UPSHOTS.corrupted(values.text('text')), detail, tone: 'dire' } },
  ];
}

export const marked = ({ table }: FateContext, cause: Message, from: number): FateHappening => ({
  type: 'fate.marked',
  cause,
  session: table.session,
  from,
});

/** Makes as many of the owed marks as the clock has room for, so that parking the run dodges none. */
export function markAtOnce(context: FateContext): (FateHappening | Remember<Memo>)[] {
  const {
    sheet: { clock },
    memo: { marks },
  } = context;
  const room = SPACES - clock;
  return [
    ...marks.slice(0, room).map((cause, index) => marked(context, cause, clock + index)),
    { remember: { marks: marks.slice(room) } },
  ];
}

export const marking = sharedStep<unknown, Memo>(
  'Marks of corruption fill the clock, and any left over land once it has cleared.',
)({
  actions: {
    markAtOnce,
    toll: () => [{ upshot: { text: UPSHOTS.full, tone: 'dire' } }],
    corruptAspect: (context, { values }) => succumb(context, values),
    loseCharacter: ({ sheet }) =>
      sheet.gone ? [] : [{ type: 'fate.lost' }, { upshot: { text: UPSHOTS.lost(sheet.name), tone: 'dire' } }],
  },
  guards: {
    clockIsFullAndAnAspectIsLeft: isStillOwed,
    clockIsFull: ({ sheet }) => isFull(sheet),
    marksRemain: ({ memo }) => memo.marks.length > 0,
  },
  initial: 'readingClock',
  states: {
    readingClock: {
      description: 'The clock has four spaces.',
      always: [
        { guard: 'clockIsFullAndAnAspectIsLeft', target: 'corruptingAspect' },
        { guard: 'clockIsFull', target: 'lost' },
        { guard: 'marksRemain', target: 'fillingSpaces' },
        { target: 'done' },
      ],
    },
    fillingSpaces: { description: 'Each mark fills one.', entry: 'markAtOnce', always: 'readingClock' },
    corruptingAspect: {
      description: 'A full clock corrupts an aspect, and clears.',
      entry: 'toll',
      meta: { ask: askAspect },
      exit: 'corruptAspect',
      on: { entered: 'readingClock' },
    },
    lost: {
      description: 'With no aspect left to corrupt, the character is lost.',
      type: 'final',
      entry: 'loseCharacter',
    },
    done,
  },
});
