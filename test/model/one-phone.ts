import type { Character } from '#engine/character.ts';
import { withEntry } from '#engine/collections.ts';
import type { Position } from '#engine/drive.ts';
import { advance, begin, promptsAt } from '#engine/drive.ts';
import { BadAnswer } from '#engine/errors.ts';
import { evaluate } from '#engine/evaluate.ts';
import type { Fight } from '#engine/fight.ts';
import { fightIn, isFightThread } from '#engine/fight.ts';
import type { Game } from '#engine/game.ts';
import { whyLapsed } from '#engine/lapse.ts';
import { notesIn } from '#engine/notebook.ts';
import { refusalOf } from '#engine/procedure.ts';
import { recordAll } from '#engine/recording.ts';
import type { Answer } from '#engine/step.ts';
import type { Table } from '#engine/table.ts';
import type { Opening, Recorded } from '#engine/world.ts';
import { atTable } from '#engine/world.ts';
import type { Ticket } from '#play/run.ts';

// The model: the rules played in a straight line on plain values, with no log, no undo and no other phone.

/** One thing that a player did. */
export interface Move {
  readonly ticket: Ticket;
  readonly isFirst: boolean;
  readonly answer?: Answer;
  /** What a roll was made against. A die that has been rolled stands, whatever is learnt later. */
  readonly chance?: number;
  /** Who else was at the table, and not in the archive. */
  readonly present: readonly string[];
  /** When it was made, if it moved time on. Two phones that end the same game session have ended one. */
  readonly when?: Partial<Table>;
  /** Its events as text. Two phones that did just the same have done it once. */
  readonly result: string;
  /** The due things that it settles, each after its thread's id. */
  readonly claims: readonly string[];
  /** For what no rule decides: closing a run, and the table's own time, which two phones may both move on. */
  readonly recorded?: readonly Recorded[];
}

export interface Play {
  readonly game: Game;
  readonly tableId: string;
  readonly table: Table;
  readonly sheets: ReadonlyMap<string, Character>;
  /** By thread. */
  readonly fights: ReadonlyMap<string, Fight>;
  readonly runs: ReadonlyMap<string, Position>;
  /** The due things that have been settled, and the results of the moves so far. */
  readonly done: ReadonlySet<string>;
}

function openingIn(
  { game, tableId, table, sheets, fights }: Play,
  { ticket: { owner, id, input }, present, when }: Move,
): Opening {
  const others = new Map(present.filter((other) => sheets.has(other)).map((other) => [other, sheets.get(other)]));
  const now = { ...table, ...when };
  const fight = now.fight && (fights.get(fightIn({ tableId, table: now })) ?? game.fight.initial);
  return { game, tableId, table: now, fight, owner, sheet: sheets.get(owner), others, run: id, input };
}

function folded(play: Play, recorded: readonly Recorded[]): Play {
  const [{ game }, sheets, fights, done] = [play, new Map(play.sheets), new Map(play.fights), new Set(play.done)];
  let { table } = play;
  const claimOf = ({ thread, event }: Recorded) => sheets.has(thread) && game.character.claim(event);
  const settled = recorded.filter((each) => play.done.has(each.thread + claimOf(each))).map(({ thread }) => thread);
  for (const each of recorded.filter(({ thread }) => !settled.includes(thread))) {
    const { thread, event } = each;
    if (claimOf(each)) done.add(thread + claimOf(each));
    if (thread === play.tableId) table = game.table.evolve(table, event);
    else if (isFightThread(thread))
      fights.set(thread, game.fight.evolve(fights.get(thread) ?? game.fight.initial, event));
    else sheets.set(thread, game.character.evolve(sheets.get(thread) ?? game.character.initial, event));
  }
  return { ...play, table, sheets, fights, done };
}

function positionAfter(play: Play, move: Move): Position | undefined {
  const [{ ticket, isFirst, answer, chance }, opening] = [move, openingIn(play, move)];
  const refusal = isFirst && refusalOf(ticket.procedure, opening);
  // A blow or a spell that was rolled stands, though its maker had been knocked out on another phone.
  if (refusal && (refusal.firm || chance === undefined || !ticket.procedure.endsWithScene)) return undefined;
  const position = isFirst ? begin(ticket.procedure, opening) : play.runs.get(ticket.id);
  if (!position || !answer) return position;
  const prompt = promptsAt(position, opening).find(({ id }) => id === answer.prompt);
  if (!prompt || (!isFirst && whyLapsed(position, opening))) return undefined;
  try {
    return advance(position, opening, evaluate(prompt, { ...answer, override: { ...answer.override, chance } }).reply);
  } catch (error) {
    if (error instanceof BadAnswer) return undefined;
    throw error;
  }
}

/** The table's own events, and what the days that they pass do to each character. */
function withWhatFollows(play: Play, move: Move): readonly Recorded[] {
  const present = [...play.sheets]
    .filter(([, { archived, role }]) => !archived && role !== 'bestiary')
    .map(([id]) => id);
  const context = { ...openingIn(play, { ...move, present, when: undefined }), recorded: [], followUps: [] };
  return recordAll(context, atTable(move.recorded.map(({ event }) => event))).recorded;
}

/** What can be done only once, such as First Aid on a wound, comes to nothing for the phone that is second. */
const isSettled = ({ done }: Play, { claims }: Move): boolean => claims.some((claim) => done.has(claim));

/** Gives nothing if the rules would not have allowed the move here. */
export function after(play: Play, move: Move): Play | undefined {
  if (move.recorded) return folded(play, move.ticket.procedure.isTables ? withWhatFollows(play, move) : move.recorded);
  // Nobody sees what became of a foe whose making was undone.
  if (!move.ticket.procedure.isTables && !play.sheets.has(move.ticket.owner)) return play;
  const position = positionAfter(play, move);
  if (!position) return move.result === '[]' || play.done.has(move.result) || isSettled(play, move) ? play : undefined;
  const next = folded(play, position.recorded);
  return { ...next, runs: withEntry(play.runs, move.ticket.id, position), done: new Set([...next.done, move.result]) };
}

/** Every order in which one phone could have made some phones' moves, each with its result. */
export function* ordersOf(play: Play, queues: readonly (readonly Move[])[]): Generator<[Move[], Play]> {
  if (queues.every((queue) => queue.length === 0)) yield [[], play];
  for (const [index, [move, ...rest]] of queues.entries()) {
    const next = move && after(play, move);
    for (const [moves, result] of next ? ordersOf(next, queues.with(index, rest)) : [])
      yield [[move, ...moves], result];
  }
}

/** What the players can read off their sheets, in no order. */
export function asSeen({ game, table, sheets }: Play): string[] {
  return [...sheets]
    .flatMap(([id, sheet]) =>
      [
        ...[sheet, table].flatMap(notesIn).map(({ text, status }) => `Note: ${JSON.stringify(text)} ${status}`),
        ...[...(sheet.plans?.values() ?? [])].map(
          ({ name, stations }) => `Plan: ${name} ${stations.map((each) => each.name).join('>')}`,
        ),
        // Two phones apart can give two foes one number.
        ...game.describe(sheet.isExtra ? { ...sheet, name: '' } : sheet, table).text.split('\n'),
        ...game.figures
          .on(sheet)
          .map(({ name, read, working }) => `${name}: ${read(sheet)} ${working?.({ sheet, table }).result}`),
      ].map(
        (line) =>
          `${id.slice(-4)} ${line
            .split(/[,:]? (?:and )?/)
            .sort()
            .join(' ')}`,
      ),
    )
    .sort();
}
