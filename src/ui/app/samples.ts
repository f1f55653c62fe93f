import type { Library } from '#play/library.ts';
import { found } from '#play/open-threads.ts';

/** For each game, plays a little of a made-up character's story, and returns its thread. */
const samples = import.meta.glob<(library: Library) => Promise<string>>('../../samples/*.ts', { import: 'sample' });

export async function playSample(library: Library, game: string): Promise<string> {
  const sample = await found(samples[`../../samples/${game}.ts`])();
  return sample(library);
}
