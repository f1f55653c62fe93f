import type { Models } from '#engine/game.ts';
import { beside } from '#engine/model.ts';
import { emptyShelf, shelfLayer } from './shelf.ts';
import { trackedLayer, untracked } from './tracked.ts';

/** A game's models, with a place for its tables' packs and all that they keep count of. */
export function withPackModels(models: Models): Models {
  return {
    ...models,
    character: beside(models.character, untracked, trackedLayer),
    table: beside(beside(models.table, untracked, trackedLayer), emptyShelf, shelfLayer),
  };
}
