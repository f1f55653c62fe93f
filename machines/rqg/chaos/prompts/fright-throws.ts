import { type Working, work } from '#dice/working.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { askId } from '#engine/remote.ts';
import { opponents } from '#engine/tone.ts';
import { listed } from '#engine/words.ts';
import type { ChaosContext } from '#games/rqg/chaos/define.ts';
import { type Level, levelOf } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { levelledRoll, overHundred } from '../../core/prompts/rolls.ts';
import type { Side } from './fright-gathering.ts';

export const FRIGHT_RESISTANCE = 'chaos.fright-resistance';

export interface Memo {
  readonly sides: readonly Side[];
}

type Now = ChaosContext<unknown, Memo>;

const highestOf = ({ memo }: Now): number =>
  Math.max(100, ...memo.sides.map(({ working, readAt }) => working?.result ?? readAt ?? 0));
const opposed = (context: Now, working: Working): Working => overHundred(context.table, working, highestOf(context));
const typedIn = (values: Values): Working => work([{ label: 'Passion', value: values.number('rating') }]);

const promptOf = ({ id, isRemote }: Side): string => (isRemote ? id : `${id} again`);

/**
 * Other phones are heard before anyone here rolls, since a Passion over 100 there lowers every chance. One that had
 * already rolled then reads its die again, for only it knows its Passion.
 */
export function askRemotely(context: Now): Prompt[] {
  const [{ sides }, highest] = [context.memo, highestOf(context)];
  const unheard = sides.filter(({ isRemote }) => isRemote);
  return (unheard.length > 0 ? unheard : sides.filter(({ readAt = highest }) => readAt < highest)).map((side) => {
    const input = { ask: askId(context.run, promptOf(side)), highest, die: side.thrown?.roll };
    return {
      kind: 'roll',
      id: promptOf(side),
      title: side.name,
      help:
        side.thrown &&
        `Someone else’s Passion is over 100, which lowers their chance, so their ${side.thrown.roll} is read again.`,
      fields: [{ kind: 'number', key: 'rating', label: 'Their Passion', min: 0, max: 999 }],
      roll: (values) => opponents(levelledRoll(opposed(context, typedIn(values)))),
      pass: side.thrown ? 'Keep their first result' : 'They do not resist',
      remote: { character: side.id, title: 'Resist a Chaotic Fright', procedure: FRIGHT_RESISTANCE, input },
    };
  });
}

function heardFrom(context: Now, side: Side, { type, values, total, outcome, isHeard }: Reply): Side {
  if (type !== 'rolled') return { ...side, isRemote: false, readAt: side.thrown && highestOf(context) };
  const rolled = { ...side, isRemote: false, thrown: { roll: total, level: outcome as Level } };
  return isHeard
    ? { ...rolled, readAt: Math.max(100, values.number('highest')) }
    : { ...rolled, readAt: undefined, working: typedIn(values) };
}

export function withRemoteThrow(context: Now, reply: Reply): Memo {
  const answering = context.memo.sides.findIndex((side) => promptOf(side) === reply.prompt);
  const sides = context.memo.sides.map((side, index) => (index === answering ? heardFrom(context, side, reply) : side));
  const now = { ...context, memo: { sides } };
  if (highestOf(now) === highestOf(context)) return { sides };
  const regraded = (side: Side, index: number): Side =>
    side.thrown && side.working && index !== answering
      ? { ...side, thrown: { ...side.thrown, level: levelOf(side.thrown.roll, opposed(now, side.working).result) } }
      : side;
  return { sides: sides.map(regraded) };
}

/** The chances that "Roll for everyone" is about to use. */
function tellResisters(context: Now): string[] {
  const resisters = context.memo.sides.flatMap(({ id, name, working, thrown }) =>
    id !== 'chaos' && working && !thrown ? `${name} at ${opposed(context, working).result}%` : [],
  );
  return resisters.length > 0 ? [`Resisting: ${listed(resisters)}.`] : [];
}

export function askThrows(context: Now): Prompt[] {
  return context.memo.sides.flatMap(({ id, name, character = '', passion, working, thrown }): Prompt[] => {
    if (!working || thrown) return [];
    const [by, ...chaos] = id === 'chaos' ? [context.owner, CHAOS] : [character];
    const ruling =
      'The rules name six grades of victory and defeat without defining them. We grade by the two levels of success, and between equal successes the higher roll wins.';
    return [
      {
        kind: 'roll',
        id,
        title: name,
        ruling,
        roll: () => ({
          ...levelledRoll(opposed(context, working), ...chaos, ...(passion ? [passion] : [])),
          by,
          isOpponents: id !== 'chaos',
          notes: id === 'chaos' ? tellResisters(context) : [],
        }),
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
