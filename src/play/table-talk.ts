import { gamemasterOf } from '#engine/gamemaster.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { askId, callsMetBy, PASS } from '#engine/remote.ts';
import { PEOPLE, type SharedEvent, type Verdict } from '#engine/shared-table.ts';
import type { Step } from '#engine/step.ts';
import type { Table } from '#engine/table.ts';
import type { Opening } from '#engine/world.ts';
import { newId } from '#log/id.ts';
import { senderOf } from './drafts.ts';
import type { OpenThreads } from './open-threads.ts';

/** One step of a run, with what the run was asking before it and is asking now. */
export interface Turn {
  readonly opening: Opening;
  readonly procedure: Procedure;
  /** The rule whose question the step answered. */
  readonly asking?: Procedure;
  readonly step: Step;
  readonly verdict?: Verdict;
  readonly before: readonly Prompt[];
  readonly after: readonly Prompt[];
}

/** A roll is its own verdict, unless its rule has more to say or it belongs to a rule that only followed. */
function verdictOf({ procedure, asking, verdict, step: { answer, shown } }: Turn): Verdict | undefined {
  if (verdict || procedure.givesVerdict || asking !== procedure) return verdict;
  return answer?.faces && shown?.result ? { faces: answer.faces, result: shown.result } : undefined;
}

function showRoll(library: OpenThreads, turn: Turn): SharedEvent[] {
  const { opening, procedure } = turn;
  const { players, members, names } = opening.table;
  const player = library.isGamemasterAt(opening.tableId) ? undefined : members.get(players.get(opening.owner) ?? '');
  const announced = player && procedure.announce?.(opening);
  const { title = announced, result, faces = [], die, concerns = [] } = verdictOf(turn) ?? {};
  if (!title || !result || (!announced && concerns.length === 0)) return [];
  const asked = concerns.length > 0 ? [...concerns] : undefined;
  const name = player ? names.get(opening.owner) || player : PEOPLE.gamemaster(gamemasterOf(opening.game));
  return [{ type: 'table.roll-shown', name, title, faces: [...faces], die, result, concerns: asked }];
}

function keepAsks(library: OpenThreads, { opening: { owner, run, table }, step, before, after }: Turn): SharedEvent[] {
  const isKnown = ({ id }: Prompt): boolean => table.asks.has(askId(run, id)) || table.answers.has(askId(run, id));
  // A question that has just been answered, and is asked again, is a new one.
  const stays = ({ id }: Prompt): boolean => id !== step.answer?.prompt && after.some((prompt) => prompt.id === id);
  function isHeard({ id }: Prompt): boolean {
    const [told, { answer }] = [table.answers.get(askId(run, id)), step];
    if (!told || id !== answer?.prompt) return false;
    return told.thrown ? answer.heard === true : answer.choice === PASS;
  }
  return [
    ...before
      .filter((prompt) => isKnown(prompt) && !stays(prompt))
      .map(
        (prompt): SharedEvent => ({ type: 'table.ask-closed', id: askId(run, prompt.id), isUnheard: !isHeard(prompt) }),
      ),
    ...after.flatMap((prompt): SharedEvent[] => {
      if (!prompt.remote || (isKnown(prompt) && stays(prompt))) return [];
      const asking = { id: askId(run, prompt.id), key: newId(), from: senderOf(library, owner), isAwaited: true };
      return [{ type: 'table.roll-asked', ask: { ...prompt.remote, ...asking } }];
    }),
  ];
}

function meetCalls({ opening, procedure, after }: Turn): SharedEvent[] {
  return after.length > 0
    ? []
    : callsMetBy(opening, procedure.id).map(({ id }) => ({ type: 'table.roll-answered', id }));
}

/** What the table may know a run as, if anything. A table's own run is there for all to read. */
export function nameAtTable(procedure: Procedure, opening: Opening, steps: readonly Step[]): string | undefined {
  const title = steps[0]?.title ?? '';
  return procedure.isTables ? title : (procedure.sentAs?.(title, steps) ?? procedure.announce?.(opening));
}

/** Calls off all that a run has asked of other phones. */
export function closeAsks({ asks, answers }: Table, run: string): SharedEvent[] {
  return [...asks.keys(), ...answers.keys()]
    .filter((id) => id.startsWith(askId(run, '')))
    .map((id) => ({ type: 'table.ask-closed', id, isUnheard: true }));
}

/** What a step tells the other phones at a shared table, beyond its own events. */
export function tableTalk(library: OpenThreads, turn: Turn): SharedEvent[] {
  if (library.whyApart(turn.opening.owner)) return [];
  return [...showRoll(library, turn), ...keepAsks(library, turn), ...meetCalls(turn)];
}
