import { changeTable, destinationOf } from '#games/common/character-commands.ts';
import { command, tableCommand } from '#games/common/define.ts';
import type { LogEvent } from '#log/types.ts';
import type { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { latestRun, planUndo, undo } from '#play/undo.ts';

/** Sets a sheet or a table up through a command that records these events. Returns its run's id. */
export async function edit(library: Library, thread: string, events: readonly LogEvent[], title = 'Edit') {
  const definition = { id: 'edit', title: () => title, decide: () => events };
  const procedure = library.tables.has(thread) ? tableCommand(definition) : command(definition);
  return (await new Runner(library).start(thread, procedure, {})).ticket.id;
}

/** Undoes a run, the latest by default, and agrees to whatever must go with it. */
export async function undoRun(library: Library, thread: string, run = latestRun(library, thread), extent = 'run') {
  await undo(library, await planUndo(library, thread, run, extent));
}

export function move(library: Library, character: string, table: string) {
  return new Runner(library).start(character, changeTable, destinationOf(library.tableOf(table)));
}
