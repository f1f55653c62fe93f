import type { Procedure } from '#engine/procedure.ts';
import { acid } from './acid.ts';
import { casting } from './casting.ts';
import { goberries } from './goberries.ts';
import { talons } from './talons.ts';
import { testing } from './testing.ts';

/** Every procedure that a Tombpunk character can have under way. */
export const procedures: readonly Procedure[] = [testing, casting, acid, talons, goberries];
