import { arrive } from '#games/common/character-commands.ts';
import type { Library } from './library.ts';
import { Runner } from './runner.ts';

/** Lets a game's rules act on a sheet that came ready written. The first screen does without this file's statecharts. */
export async function announceArrival(library: Library, character: string): Promise<void> {
  await new Runner(library).start(character, arrive, {});
}
