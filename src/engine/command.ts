import type { AnyStateMachine } from 'xstate';
import { Values } from './field.ts';
import type { Terms } from './procedure.ts';
import type { FormPrompt } from './prompt.ts';
import { createStatechart, done } from './statechart.ts';
import type { Happening, Opening, Started } from './world.ts';

/** The id of a command's own prompt. Any other that its run asks is that of a rule which follows from it. */
export const COMMAND_FORM = 'form';

/** What a command asks. Its title and its button are the command's title and "Save", if left out. */
export type Form = Partial<Omit<FormPrompt, 'kind' | 'id'>>;

/** A change that needs no die: state and input give events, or a refusal. */
export interface Command<Input, Where, Happened> extends Terms<Input, Where, never> {
  /** With no form, it is done at once. */
  form?(opening: Where & Started<Input>): Form | undefined;
  decide(opening: Where & Started<Input>, values: Values): readonly Happened[];
}

/** The runner plays a command as a statechart of one question, so both go through the same door. */
export function statechartOf({ id, title, form, decide }: Command<unknown, Opening, Happening>): AnyStateMachine {
  const ask = (opening: Opening): FormPrompt => ({
    kind: 'form',
    id: COMMAND_FORM,
    title: title(opening, new Values()),
    submit: 'Save',
    ...form?.(opening),
  });
  return createStatechart(
    id,
    {
      actions: { decide: (context, reply) => decide(context, reply.values ?? new Values()) },
      guards: { hasAForm: (context) => form?.(context) !== undefined },
      initial: 'opening',
      states: {
        opening: {
          description: 'It may need a form.',
          always: [{ guard: 'hasAForm', target: 'asking' }, { target: 'decided' }],
        },
        asking: { description: 'Fill the form in.', meta: { ask }, on: { entered: 'decided' } },
        decided: { ...done, entry: 'decide' },
      },
    },
    undefined,
  );
}
