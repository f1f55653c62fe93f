import type { Fields, Values } from './field.ts';
import type { Refusal } from './procedure.ts';
import { BACK, type ChoicePrompt, type Preview, type Prompt, type RollPrompt } from './prompt.ts';
import { type Action, type Chart, is, type State } from './statechart.ts';
import { characterArrived } from './triggers.ts';
import { capitalised } from './words.ts';
import type { Context, Raised } from './world.ts';

export interface PageForm {
  readonly title: string;
  readonly help?: string;
  readonly ruling?: string;
  readonly fields: Fields;
  preview?(values: Values): Preview;
}

/** One page of a sheet. It opens on what was last saved, and saving it twice does no more than saving it once. */
export interface Page<Now extends Context, Happened> {
  readonly description: string;
  ask(context: Now): PageForm;
  readonly save: Action<Now, Happened>;
  /** Saves what the page would have opened on, when the sheet is finished before it. */
  readonly skip?: Action<Now, Happened>;
  /** Dice that fill the page in, for those who would not type it. */
  readonly dice?: {
    readonly prompt: RollPrompt;
    readonly save: Action<Now, Happened>;
  };
}

function promptOf(id: string, { preview = () => ({}), ...form }: PageForm, number: number, of: number): ChoicePrompt {
  const choices = [
    ...(number > 1 ? [{ id: BACK, label: 'Back' }] : []),
    ...(number < of ? [{ id: 'finish', label: 'Finish now' }] : []),
    { id: 'next', label: number < of ? 'Next' : 'Finish' },
  ];
  return { kind: 'choice', id, ...form, choices, page: { number, of, preview } };
}

const skipping = (page: string): string => `skip${capitalised(page)}`;

/**
 * The statechart that fills in a sheet, with a state for each page. Every way off a page saves it, whether on, back
 * or out, so the character can be played at any point. Only a page that the rules refuse is turned back unsaved.
 */
export function sheetPages<Now extends Context, Happened>(
  pages: Readonly<Record<string, Page<Now, Happened>>>,
): Chart<Now, Happened | Raised, string, never> & { readonly memo: object } {
  const ids = Object.keys(pages);
  const actions: Record<string, Action<Now, Happened | Raised>> = { arrive: () => [characterArrived.raise()] };
  const states: Record<string, State<Now, string>> = {};

  for (const [place, [id, { description, ask, save, skip, dice }]] of Object.entries(pages).entries()) {
    const [saving, keepingDice] = [`save${capitalised(id)}`, `keepRolled${capitalised(id)}`];
    const [before, after] = [ids[place - 1], ids[place + 1]];
    const prompts = (context: Now): Prompt[] => [
      promptOf(id, ask(context), place + 1, ids.length),
      ...(dice ? [dice.prompt] : []),
    ];
    const saveAllowed: typeof save = (context, reply) => (reply.isRefused ? [] : save(context, reply));
    const skipped = ids.slice(place + 1).flatMap((later) => (pages[later]?.skip ? skipping(later) : []));
    Object.assign(
      actions,
      { [saving]: saveAllowed },
      skip && { [skipping(id)]: skip },
      dice && { [keepingDice]: dice.save },
    );
    const chosen = [
      ...(before ? [{ guard: is(BACK), target: before, actions: saving }] : []),
      ...(after ? [{ guard: is('next'), target: after, actions: saving }] : []),
      { target: 'ready', actions: [saving, ...skipped] },
    ];
    states[id] = {
      description,
      meta: { ask: prompts },
      on: { chosen, ...(dice && { rolled: { target: id, actions: keepingDice } }) },
    };
  }
  states.ready = {
    description: 'Play. Whatever is missing is asked for when it is needed.',
    type: 'final',
    entry: 'arrive',
  };
  return { memo: {}, actions, initial: ids[0] as string, states };
}

export function unlessBlank(isBlank: boolean): Refusal | undefined {
  return isBlank ? undefined : { reason: 'This sheet is begun already, and making the character would write over it.' };
}
