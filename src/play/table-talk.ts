import type { Procedure } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { askId } from '#engine/remote.ts';
import type { SharedEvent } from '#engine/shared-table.ts';
import type { Step } from '#engine/step.ts';
import type { Table } from '#engine/table.ts';
import type { Opening } from '#engine/world.ts';

/** One step of a run, with what the run was asking before it and is asking now. */
export interface Turn {
  readonly opening: Opening;
  readonly procedure: Procedure;
  readonly step: Step;
  readonly before: readonly Prompt[];
  readonly after: readonly Prompt[];
}

function showRoll({ opening, procedure, step: { answer, shown } }: Turn): SharedEvent[] {
  const { players, members } = opening.table;
  const [name, title] = [members.get(players.get(opening.owner) ?? ''), procedure.announce?.(opening)];
  if (!name || !title || !answer?.faces || !shown?.result) return [];
  return [{ type: 'table.roll-shown', name, title, faces: [...answer.faces], result: shown.result }];
}

function keepAsks({ opening: { run, table }, before, after }: Turn): SharedEvent[] {
  const isKnown = (prompt: Prompt): boolean =>
    table.asks.has(askId(run, prompt.id)) || table.answers.has(askId(run, prompt.id));
  const done = before.filter((prompt) => isKnown(prompt) && !after.some(({ id }) => id === prompt.id));
  return [
    ...done.map((prompt): SharedEvent => ({ type: 'table.ask-closed', id: askId(run, prompt.id) })),
    ...after.flatMap((prompt): SharedEvent[] =>
      prompt.kind === 'roll' && prompt.remote && !isKnown(prompt)
        ? [{ type: 'table.roll-asked', ask: { ...prompt.remote, id: askId(run, prompt.id), isAwaited: true } }]
        : [],
    ),
  ];
}

// Rolling what was called for answers the call, whether or not the player started from its card.
function meetCalls({ opening: { owner, table, input }, procedure, after }: Turn): SharedEvent[] {
  if (after.length > 0) return [];
  return [...table.asks.values()]
    .filter((ask) => !ask.isAwaited && ask.character === owner && ask.procedure === procedure.id)
    .filter((ask) => JSON.stringify(ask.input) === JSON.stringify(input))
    .map(({ id }) => ({ type: 'table.roll-answered', id }));
}

/** Calls off all that a run has asked of other phones. */
export function closeAsks({ asks, answers }: Table, run: string): SharedEvent[] {
  return [...asks.keys(), ...answers.keys()]
    .filter((id) => id.startsWith(askId(run, '')))
    .map((id) => ({ type: 'table.ask-closed', id }));
}

/** What a step tells the other phones at a shared table, beyond its own events. */
export function tableTalk(turn: Turn): SharedEvent[] {
  return [...showRoll(turn), ...keepAsks(turn), ...meetCalls(turn)];
}
