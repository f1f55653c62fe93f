import { type Context, type Happening, type Procedure, setupFor, type World } from '#engine/procedure.ts';
import { nextTie } from '#games/rqg/chaos/corruption.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import { type RqgEvent, type RqgSheet, type RqgTable, type RqgTableEvent, rules } from '#games/rqg/rules.ts';

export type RqgWorld = World<RqgSheet, RqgTable>;
export type RqgContext<Input = unknown, Memo = unknown> = Context<RqgSheet, RqgTable, Input, Memo>;
export type RqgProcedure<Input> = Procedure<Input, RqgSheet, RqgTable>;
export type RqgHappening = Happening<RqgEvent, RqgTableEvent>;

const base = setupFor(rules);

/** The `setup()` of every RuneQuest statechart, with the guards that the shared steps use. */
export function rqgSetup<Input, Memo = undefined>() {
  return base<Input, Memo>().extend({
    guards: {
      succeeded: ({ event }) => isSuccess(event.outcome),
      corruptionIsTied: ({ context }) => nextTie(context.sheet).length > 0,
      owesPowTest: ({ context }, id: string) => context.sheet.powTests.has(id),
    },
  });
}

export type RqgSetup<Input, Memo> = ReturnType<typeof rqgSetup<Input, Memo>>;
