import { characterModel } from '#engine/character.ts';
import type { Models } from '#engine/game.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import { tableModel } from '#engine/table.ts';
import { withPackModels } from '#packs/play/models.ts';

export const models: Models = withPackModels({ character: characterModel, table: tableModel(numberedDays, []) });
