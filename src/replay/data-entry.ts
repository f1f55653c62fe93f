import type { Game } from '#engine/game.ts';
import type { LogEvent } from '#log/types.ts';

const IN_EVERY_GAME = ['character.renamed', 'character.role-set', 'table.renamed', 'table.switch-set'];

/** Whether an event only copies something onto a sheet, and so is no part of the story. */
export function isDataEntry({ dataEntry }: Game, { type }: LogEvent): boolean {
  return dataEntry.includes(type) || IN_EVERY_GAME.includes(type);
}
