import type { Procedure } from '#engine/procedure.ts';
import { compel } from './compel.ts';
import { corruptionStunt } from './corruption-stunt.ts';
import { hit } from './hit.ts';
import { mark } from './mark.ts';
import { redemption } from './redemption.ts';
import { roll } from './roll.ts';
import { sessionEnding } from './session-ending.ts';
import { startingCorrupted } from './starting-corrupted.ts';
import { stuntUse } from './stunt-use.ts';

/** Every procedure that a Fate character can have under way. */
export const procedures: readonly Procedure[] = [
  roll,
  compel,
  hit,
  stuntUse,
  mark,
  corruptionStunt,
  startingCorrupted,
  redemption,
  sessionEnding,
];
