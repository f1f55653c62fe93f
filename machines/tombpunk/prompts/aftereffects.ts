import type { Refusal } from '#engine/procedure.ts';
import type { TombpunkWorld } from '#games/tombpunk/define.ts';
import { standingOn } from '#games/tombpunk/due.ts';
import type { ById } from '#games/tombpunk/narrator-commands.ts';
import type { Aftereffect, AftereffectOf } from '#games/tombpunk/state.ts';

type Now = TombpunkWorld & { readonly input: ById };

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
  return (now) =>
    effectIn(now, kind) && isDue(now) ? undefined : { reason: 'There is nothing left to settle.', firm: true };
}
