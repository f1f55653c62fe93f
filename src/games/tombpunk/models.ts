import { characterModel } from '#engine/character.ts';
import type { Models } from '#engine/game.ts';
import { extend } from '#engine/model.ts';
import { leavingNotes } from '#engine/notebook.ts';
import { withPackModels } from '#packs/play/models.ts';
import { consequenceOf } from './consequences.ts';
import { sheetEvents } from './events.ts';
import { claim, evolve, followMove } from './fold.ts';
import { footprint } from './footprint.ts';
import { blankSheet } from './state.ts';
import { tombpunkTable } from './table.ts';
import { tell } from './wording.ts';

export const models: Models = withPackModels({
  character: leavingNotes(
    extend(characterModel, blankSheet, { ...sheetEvents, evolve, react: followMove, tell, claim, footprint }),
    consequenceOf,
  ),
  table: tombpunkTable,
});
