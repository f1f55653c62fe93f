import * as v from 'valibot';
import type { Refusal } from '#engine/procedure.ts';
import { standingOn } from '#games/tombpunk/due.ts';
import type { Aftereffect, AftereffectOf } from '#games/tombpunk/state.ts';
import type { TombpunkWorld } from '../setup.ts';

/** The input of a procedure that settles an aftereffect. */
export const settling = v.object({ id: v.string() });
export type Settling = v.InferOutput<typeof settling>;

type Now = TombpunkWorld & { readonly input: Settling };

/** The aftereffect being settled. It may have ended while the run was parked. */
export function effectIn<Kind extends Aftereffect['kind']>(
  { sheet, input }: Now,
  kind: Kind,
): AftereffectOf<Kind> | undefined {
  const effect = sheet.aftereffects.get(input.id);
  return effect?.kind === kind ? (effect as AftereffectOf<Kind>) : undefined;
}

export function isDue({ sheet, table, input }: Now): boolean {
  return standingOn(sheet, table).some(({ effect, isDue }) => effect.id === input.id && isDue);
}

export function unlessDue(kind: Aftereffect['kind']): (now: Now) => Refusal | undefined {
  return (now) => (effectIn(now, kind) && isDue(now) ? undefined : { reason: 'That is not due.', firm: true });
}
