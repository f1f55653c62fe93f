import { type Context, type Happening, type Procedure, setupFor, type World } from '#engine/procedure.ts';
import { rules, type TombpunkEvent } from '#games/tombpunk/rules.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import type { TombpunkTable, TombpunkTableEvent } from '#games/tombpunk/table.ts';

export type TombpunkWorld = World<TombpunkSheet, TombpunkTable>;
export type TombpunkContext<Input = unknown, Memo = unknown> = Context<TombpunkSheet, TombpunkTable, Input, Memo>;
export type TombpunkProcedure<Input> = Procedure<Input, TombpunkSheet, TombpunkTable>;
export type TombpunkHappening = Happening<TombpunkEvent, TombpunkTableEvent>;

export const tombpunkSetup = setupFor(rules);
