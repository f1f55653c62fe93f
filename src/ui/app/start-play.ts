import { followThrough } from '#play/follow-through.ts';
import type { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { notifyFailure } from '#ui/kit/notices.ts';

export function startPlay(library: Library): Runner {
  const runner = new Runner(library);
  followThrough(library, runner, notifyFailure);
  return runner;
}
