import { isInPlay } from '#engine/character.ts';
import { fightIn } from '#engine/fight.ts';
import type { AnyThread, OpenThreads } from './open-threads.ts';

/** So many of the latest keep their last commits at hand, for Undo. */
const AT_HAND = 16;

/** The threads that nobody is playing on. A campaign leaves hundreds, so a launch reads none of their commits. */
export function putAway({ characters, fights, tables }: OpenThreads): AnyThread[] {
  const current = new Set([...tables.values()].map(({ id, state }) => fightIn({ tableId: id, table: state })));
  const idle = [
    ...[...characters.values()].filter(({ state }) => !isInPlay(state) && !state.isNotebook),
    ...[...fights.values()].filter(({ id }) => !current.has(id)),
  ];
  return idle.sort((a, b) => b.order - a.order).slice(AT_HAND);
}
