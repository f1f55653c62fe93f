import type { Module } from '#engine/game.ts';
import { moveStation, removePlan, removeStation, writePlan, writeStation } from '#games/rqg/stations/plan-commands.ts';
import { facing } from './facing.ts';
import { endingWithItsQuest, journey } from './journey.ts';

/** Heroquests that are prepared beforehand. */
export const stations = {
  procedures: [journey, facing],
  commands: [writePlan, removePlan, writeStation, moveStation, removeStation],
  handlers: [endingWithItsQuest],
} satisfies Partial<Module>;
