import { adding, type Working, work } from '#dice/working.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { askId } from '#engine/remote.ts';
import type { Table } from '#engine/table.ts';
import { playsWith } from '#engine/table.ts';
import type { ChaosContext } from '#games/rqg/chaos/define.ts';
import { EXCESS_SPARES_HIGHEST } from '#games/rqg/core/house-rules.ts';
import { excessOver100, type Level, levelOf } from '#games/rqg/core/levels.ts';
import { levelledRoll } from '../../core/prompts/rolls.ts';
import type { Side } from './fright-gathering.ts';

export const FRIGHT_RESISTANCE = 'chaos.fright-resistance';

export interface Memo {
  readonly sides: readonly Side[];
}

type Now = ChaosContext<unknown, Memo>;

const highestOf = ({ memo }: Now): number => Math.max(100, ...memo.sides.map(({ working }) => working?.result ?? 0));
const opposed = (context: Now, working: Working): Working => overHundred(context.table, working, highestOf(context));
const typedIn = (values: Values): Working => work([{ label: 'Passion', value: values.number('rating') }]);

/** Other phones are heard before anyone here rolls, since a Passion over 100 there lowers every chance. */
export function askRemotely(context: Now): Prompt[] {
  return context.memo.sides
    .filter(({ isRemote }) => isRemote)
    .map(({ id, name }) => {
      const input = { ask: askId(context.run, id), highest: highestOf(context) };
      return {
        kind: 'roll',
        id,
        title: name,
        fields: [{ kind: 'number', key: 'rating', label: 'Their Passion', min: 0, max: 999 }],
        roll: (values) => levelledRoll(opposed(context, typedIn(values))),
        pass: 'They do not resist',
        remote: { character: id, title: 'Resist a Chaotic Fright', procedure: FRIGHT_RESISTANCE, input },
      };
    });
}

export function withRemoteThrow(context: Now, { type, prompt, values, total, outcome }: Reply): Memo {
  const heard = type === 'rolled' && { working: typedIn(values), thrown: { roll: total, level: outcome as Level } };
  const memo = {
    sides: context.memo.sides.map((side) => (side.id === prompt ? { ...side, isRemote: false, ...heard } : side)),
  };
  const now = { ...context, memo };
  if (highestOf(now) === highestOf(context)) return memo;
  const regraded = ({ thrown, working, ...side }: Side): Side => ({
    ...side,
    working,
    thrown:
      thrown && working && side.id !== prompt
        ? { ...thrown, level: levelOf(thrown.roll, opposed(now, working).result) }
        : thrown,
  });
  return { sides: memo.sides.map(regraded) };
}

export function askThrows(context: Now): Prompt[] {
  return context.memo.sides.flatMap(({ id, name, working, thrown }): Prompt[] => {
    if (!working || thrown) return [];
    const ruling = 'The text names six grades but does not define them. Ours follow the two levels of success.';
    return [
      {
        kind: 'roll',
        id,
        title: name,
        ruling,
        roll: () => levelledRoll(opposed(context, working)),
        rollOn: 'Roll for everyone',
      },
    ];
  });
}

export function withThrow({ memo }: Now, { prompt, total, outcome }: Reply): Memo {
  return {
    sides: memo.sides.map((side) =>
      side.id === prompt ? { ...side, thrown: { roll: total, level: outcome as Level } } : side,
    ),
  };
}

/** A chance once the over-100 rule has been applied across everyone in the Fright. */
export function overHundred(table: Table, own: Working, highest: number): Working {
  const [excess = 0] = excessOver100([own.result, highest], playsWith(table, EXCESS_SPARES_HIGHEST));
  return adding(own, { label: 'Highest chance over 100', value: -excess });
}
