import { contextAt, type Position } from './drive.ts';
import { agencyOf, type Procedure } from './procedure.ts';
import { objectionsToActing } from './triggers.ts';
import type { Context, World } from './world.ts';

function obstacles(procedure: Procedure, context: Context): string[] {
  const own = procedure.refusal?.(context);
  const general = objectionsToActing.ask(context, agencyOf(procedure));
  return [...(own?.firm ? [own] : []), ...general].map(({ reason }) => reason);
}

/**
 * Why a parked run can no longer go on. A run often uses up its own reason on the way, so only what has changed since
 * its last step counts.
 */
export function whyLapsed(position: Position, world: World): string | undefined {
  const procedure = position.frames.at(-1)?.procedure;
  if (!procedure || procedure.isTables) return undefined;
  const [now, then] = [contextAt(position, world), contextAt(position)];
  if (procedure.endsWithScene && (now.table.scene !== then.table.scene || now.tableId !== then.tableId))
    return 'Its scene is over.';
  const known = obstacles(procedure, then);
  return procedure.lapsed?.(now, then) || obstacles(procedure, now).find((reason) => !known.includes(reason));
}
