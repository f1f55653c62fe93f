import { characterModel } from '#engine/character.ts';
import type { Models } from '#engine/game.ts';
import { beside } from '#engine/model.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import { tableModel } from '#engine/table.ts';
import { withPackModels } from '#packs/play/models.ts';
import { noRecentDice, recentDiceLayer } from './recent-dice.ts';

export const models: Models = withPackModels({
  character: beside(characterModel, noRecentDice, recentDiceLayer),
  table: tableModel(numberedDays, []),
});
