import type { Game } from '#engine/game.ts';
import type { LogEvent } from '#log/types.ts';
import { stepOf } from '#play/step.ts';
import { type Episode, firstOf } from './episodes.ts';

const IN_EVERY_GAME = [
  'character.renamed',
  'character.look-set',
  'character.portrait-set',
  'character.role-set',
  'character.naming-set',
  'table.character-named',
  'table.renamed',
  'table.switch-set',
];

/** Whether an event only copies something onto a sheet, and so is no part of the story. */
export function isDataEntry({ dataEntry }: Game, { type }: LogEvent): boolean {
  return dataEntry.includes(type) || IN_EVERY_GAME.includes(type);
}

/** Whether a run is the pages that make a character or copy one, which have choices and dice but tell no story. */
export function fillsInSheet({ creation }: Game, episode: Episode): boolean {
  const procedure = stepOf(firstOf(episode))?.procedure;
  return creation !== undefined && [creation.making, creation.copying].some(({ id }) => id === procedure);
}
