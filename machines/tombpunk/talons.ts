import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { cutShort } from '#games/tombpunk/changes.ts';
import { hungryOn } from '#games/tombpunk/due.ts';
import { effectIn, isDue, type Settling, settling, unlessDue } from './prompts/aftereffects.ts';
import { type TombpunkContext, type TombpunkHappening, type TombpunkProcedure, tombpunkSetup } from './setup.ts';

type Now = TombpunkContext<Settling>;

function dayOwed(context: Now): number {
  const talons = effectIn(context, 'talons');
  return talons ? hungryOn(talons) : context.table.day;
}

function askKill(context: Now): Prompt {
  return {
    kind: 'choice',
    id: 'kill',
    title: `Did they kill ${dayOwed(context) < context.table.day ? `on day ${dayOwed(context)}` : 'today'}?`,
    help: 'Only a thinking creature counts.',
    choices: [
      { id: 'fed', label: 'They had their kill' },
      { id: 'starved', label: 'They went without', detail: 'They rust away, and the hand is lost.' },
    ],
  };
}

function feed(context: Now): TombpunkHappening[] {
  const talons = effectIn(context, 'talons');
  return talons && isDue(context) ? [{ type: 'tombpunk.talons-fed', id: talons.id, kill: talons.kills + 1 }] : [];
}

function rust(context: Now): TombpunkHappening[] {
  const talons = effectIn(context, 'talons');
  return talons ? cutShort(talons, 'The talons rusted and dropped off.') : [];
}

const machine = tombpunkSetup<Settling>()
  .extend({ guards: { anotherPastDayIsOwed: ({ context }) => dayOwed(context) < context.table.day } })
  .createMachine({
    id: 'tombpunk.talons',
    context: opening(undefined),
    initial: 'hungering',
    states: {
      hungering: {
        meta: { ask: askKill },
        on: { chosen: [{ guard: { type: 'is', params: ['fed'] }, target: 'feeding' }, { target: 'rusted' }] },
      },
      feeding: {
        entry: { type: 'record', params: ({ context }) => feed(context) },
        always: [{ guard: 'anotherPastDayIsOwed', target: 'hungering' }, { target: 'fed' }],
      },
      fed: { type: 'final' },
      rusted: { type: 'final', entry: { type: 'record', params: ({ context }) => rust(context) } },
    },
  });

export const talons: TombpunkProcedure<Settling> = {
  machine,
  input: settling,
  title: () => 'Iron talons',
  refusal: unlessDue('talons'),
};
