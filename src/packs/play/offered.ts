import type { Call } from '#engine/game.ts';
import type { TableWorld } from '#engine/world.ts';
import { diceFor } from '../format/parts.ts';
import { ruleId } from './compile.ts';
import { type Edition, packsAt } from './loaded.ts';

/** A procedure or a table that a player can start. */
export interface Offered {
  readonly edition: Edition;
  readonly key: string;
  readonly name: string;
  readonly detail?: string;
}

export function rulesOffered(world: TableWorld): Offered[] {
  return packsAt(world).flatMap((edition) => {
    const { procedures = {}, tables = {} } = edition.pack;
    return [
      ...Object.entries(procedures).flatMap(([name, { hidden, about }]) =>
        hidden ? [] : { edition, key: `procedure ${name}`, name, detail: about },
      ),
      ...Object.entries(tables).flatMap(([name, table]) =>
        table.hidden ? [] : { edition, key: `table ${name}`, name, detail: `Roll ${diceFor(table)}` },
      ),
    ];
  });
}

export const ruleCall: Call = {
  names: (world) => rulesOffered(world).map(({ name }) => name),
  ask(title, _, world) {
    const { edition, key } = rulesOffered(world).findLast(({ name }) => name === title) as Offered;
    return { title, input: {}, procedure: ruleId(edition, key) };
  },
};
