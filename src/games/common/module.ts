import type { Module } from '#engine/game.ts';
import { callForRoll } from './calling.ts';
import {
  archive,
  arrive,
  changeTable,
  goByName,
  renameCharacter,
  setLook,
  setRole,
  tieLooseEnd,
} from './character-commands.ts';
import { clearFoes } from './foes.ts';
import { notebookCommands } from './note-commands.ts';
import { answerRequest, skipCall } from './remote-commands.ts';
import { leapAhead, nextScene, nextSession, renameTable, setDate, setHouseRule } from './table-commands.ts';

/** What every game has. */
export const common: Partial<Module> = {
  commands: [
    arrive,
    renameCharacter,
    setLook,
    goByName,
    archive,
    setRole,
    clearFoes,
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
