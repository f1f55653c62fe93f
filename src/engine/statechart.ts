import { type AnyStateMachine, assign, setup } from 'xstate';
import type { Prompt, Reply } from './prompt.ts';
import { recordAll } from './recording.ts';
import type { Context, Happening, Opening } from './world.ts';

// The part of XState that a rule may use. It has no `invoke`, `spawn` or `after`, so every step is pure.

/** Changes what the statechart remembers. */
export interface Remember<Memo> {
  readonly remember: Partial<Memo>;
}

/** `reply` is the answer that the step began with. */
export type Action<Now extends Context, Happened> = (
  context: Now,
  reply: Reply,
) => readonly (Happened | Remember<Now['memo']>)[];
export type Guard<Now extends Context> = (context: Now, reply: Reply, params: never) => boolean;

type OneOrMore<Item> = Item | readonly Item[];
export interface GuardCall<Name extends string> {
  readonly type: Name;
  readonly params: unknown;
}

interface Transition<ActionName, GuardName extends string> {
  readonly guard?: GuardName | GuardCall<GuardName | 'is'>;
  /** When it is taken, for the diagram, where its guard's name would not say. */
  readonly description?: string;
  readonly actions?: OneOrMore<ActionName>;
  readonly target: string;
}
type Transitions<ActionName, GuardName extends string> = string | OneOrMore<Transition<ActionName, GuardName>>;

/** The `meta` of a state that waits. With several prompts, the player answers any one of them. */
export interface Waiting<Now = Context> {
  readonly ask: (context: Now) => Prompt | readonly Prompt[];
}

export interface State<Now extends Context, ActionName extends string = never, GuardName extends string = never> {
  /** This step of the rule, in a player's words. */
  readonly description: string;
  /** The app's own housekeeping, which is drawn in the diagram but is no step of the rule. */
  readonly tags?: 'bookkeeping';
  readonly type?: 'final';
  readonly meta?: Waiting<Now>;
  readonly entry?: OneOrMore<ActionName>;
  readonly exit?: OneOrMore<ActionName>;
  readonly on?: Partial<Record<Reply['type'], Transitions<ActionName, GuardName>>>;
  readonly always?: Transitions<ActionName, GuardName>;
  readonly onDone?: Transitions<ActionName, GuardName>;
  readonly inner?: SharedStep<Now>['inner'];
}

export interface Chart<Now extends Context, Happened, ActionName extends string, GuardName extends string> {
  readonly actions?: Record<ActionName, Action<Now, Happened>>;
  readonly guards?: Record<GuardName, Guard<Now>>;
  readonly initial: string;
  readonly states: Record<string, State<Now, NoInfer<ActionName>, NoInfer<GuardName>>>;
}

export type AnyChart = Chart<Context, Happening, string, string>;

/** Some states that several rules share, to be spread into a state of each. Their actions and guards are their own. */
export interface SharedStep<Now> {
  readonly description: string;
  readonly inner: { readonly chart: AnyChart; readonly needs?: (context: Now) => void };
}

/** The roll had one of these outcomes, or one of these was chosen. */
export const is = (...outcomes: readonly string[]): GuardCall<'is'> => ({ type: 'is', params: outcomes });

/** The end of a rule that has no more to do. */
export const done = { type: 'final', description: 'That is all.', tags: 'bookkeeping' } as const;

/** An action's or a guard's own name, without the shared step that it belongs to. */
export const bareName = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

function act(context: Context, deeds: ReturnType<Action<Context, Happening>>): Context {
  let now = context;
  for (const deed of deeds) {
    const isMemo = deed && 'remember' in deed;
    now = isMemo ? { ...now, memo: { ...(now.memo as object), ...deed.remember } } : recordAll(now, [deed]);
  }
  return now;
}

interface Arguments {
  readonly context: Context;
  readonly event: Reply;
}

export function createStatechart(id: string, root: AnyChart, memo: unknown): AnyStateMachine {
  const actions: Record<string, unknown> = {};
  const guards: Record<string, unknown> = {
    is: ({ event }: Arguments, outcomes: readonly string[]) => outcomes.includes(event.outcome),
  };

  /** XState has one namespace for a whole machine, so a shared step's names take its path as their prefix. */
  function configOf(chart: AnyChart, prefix: string): object {
    for (const [name, action] of Object.entries(chart.actions ?? {}))
      actions[prefix + name] = assign((given) =>
        act(given.context as Context, action(given.context as Context, given.event as Reply)),
      );
    for (const [name, guard] of Object.entries(chart.guards ?? {}))
      guards[prefix + name] = ({ context, event }: Arguments, params: never) => guard(context, event, params);

    const named = (names: OneOrMore<string> = []): string[] => [names].flat().map((name) => prefix + name);
    function guardOf(guard: Transition<string, string>['guard']): unknown {
      if (typeof guard !== 'object') return guard && prefix + guard;
      return guard.type === 'is' ? guard : { ...guard, type: prefix + guard.type };
    }
    const ways = (given?: Transitions<string, string>): unknown =>
      typeof given === 'object'
        ? [given]
            .flat()
            .map(({ guard, actions, ...way }) => ({ ...way, guard: guardOf(guard), actions: named(actions) }))
        : given;

    const states = Object.entries(chart.states).map(([key, { inner, on = {}, ...state }]) => [
      key,
      {
        ...state,
        ...(inner && configOf(inner.chart, `${prefix}${key}/`)),
        entry: named(state.entry),
        exit: named(state.exit),
        on: Object.fromEntries(Object.entries(on).map(([type, given]) => [type, ways(given)])),
        always: ways(state.always),
        onDone: ways(state.onDone),
      },
    ]);
    return { initial: chart.initial, states: Object.fromEntries(states) };
  }

  const context = ({ input }: { input: Opening }): Context => ({ ...input, memo, recorded: [], followUps: [] });
  const config = { id, context, ...configOf(root, '') };
  return setup({ actions, guards } as never).createMachine(config as never) as unknown as AnyStateMachine;
}
