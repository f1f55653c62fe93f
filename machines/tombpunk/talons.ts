import type { Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { cutShort } from '#games/tombpunk/changes.ts';
import { procedure, type TombpunkContext, type TombpunkHappening } from '#games/tombpunk/define.ts';
import { hungryOn } from '#games/tombpunk/due.ts';
import { type ById, byId, eachAftereffect } from '#games/tombpunk/narrator-commands.ts';
import { ENDINGS } from '#games/tombpunk/phrases.ts';
import { effectIn, isDue, unlessDue } from './prompts/aftereffects.ts';

type Now = TombpunkContext<ById>;

function dayOwed(context: Now): number {
  const talons = effectIn(context, 'talons');
  return talons ? hungryOn(talons) : context.table.day;
}

function askKill(context: Now): Prompt {
  return {
    kind: 'choice',
    id: 'kill',
    title: `Did the talons kill ${dayOwed(context) < context.table.day ? `on day ${dayOwed(context)}` : 'today'}?`,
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
  return talons ? cutShort(talons, ENDINGS.rusted) : [];
}

export const talons = procedure({
  id: 'tombpunk.talons',
  input: byId,
  examples: eachAftereffect,
  title: () => 'Iron talons',
  refusal: unlessDue('talons'),
  actions: { feed, rust },
  guards: { anotherPastDayIsOwed: (context) => dayOwed(context) < context.table.day },
  initial: 'hungering',
  states: {
    hungering: {
      description: 'The talons need a kill each day.',
      meta: { ask: askKill },
      on: {
        chosen: [{ guard: is('fed'), description: 'if they had their kill', target: 'feeding' }, { target: 'rusted' }],
      },
    },
    feeding: {
      description: 'With a kill, they last another day.',
      entry: 'feed',
      always: [{ guard: 'anotherPastDayIsOwed', target: 'hungering' }, { target: 'done' }],
    },
    rusted: { description: 'Without one, they rust away, and the hand is lost.', type: 'final', entry: 'rust' },
    done,
  },
});
