import type { Ask, SharedEvent } from './shared-table.ts';
import type { World } from './world.ts';

// A roll can be somebody else's to make, on their own phone. Its prompt stays an ordinary one, so it can always be typed in.

/** Whose phone is asked, and the procedure that it is asked to start. That procedure records `answerAsk`. */
export type RemoteRoll = Pick<Ask, 'character' | 'title' | 'procedure' | 'input'>;

export function askId(run: string, prompt: string): string {
  return `${run} ${prompt}`;
}

/** The characters that other people play, by thread. One whose sheet this phone cannot read goes by its player's name. */
export function playedElsewhere({ owner, table, others }: World): Map<string, string> {
  const theirs = [...table.players].filter(
    ([character, player]) => character !== owner && player !== table.players.get(owner),
  );
  return new Map(
    theirs.map(([character, player]) => [
      character,
      others.get(character)?.name ?? `${table.members.get(player)}’s character`,
    ]),
  );
}

/** Those of them whose sheets this phone cannot read. */
export function unreadHere(world: World): [thread: string, name: string][] {
  return [...playedElsewhere(world)].filter(([thread]) => !world.others.has(thread));
}

/** The faces and field values for the waiting prompt. With none, the roll is passed up. */
export function answerAsk(
  ask: string,
  thrown?: { faces: readonly number[]; values: Record<string, number | string> },
): { atTable: SharedEvent } {
  return {
    atTable: { type: 'table.roll-answered', id: ask, thrown: thrown && { ...thrown, faces: [...thrown.faces] } },
  };
}
