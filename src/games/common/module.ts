import type { Module } from '#engine/game.ts';
import { archive, arrive, changeTable, renameCharacter, tieLooseEnd } from './character-commands.ts';
import { notebookCommands } from './note-commands.ts';
import { answerRequest, callForRoll, skipCall } from './remote-commands.ts';
import { leapAhead, nextScene, nextSession, renameTable, setDate, setHouseRule } from './table-commands.ts';

/** What every game has. */
export const common: Partial<Module> = {
  commands: [
    arrive,
    renameCharacter,
    archive,
    changeTable,
    tieLooseEnd,
    renameTable,
    setHouseRule,
    nextScene,
    nextSession,
    leapAhead,
    setDate,
    callForRoll,
    skipCall,
    answerRequest,
    ...notebookCommands,
  ],
};
