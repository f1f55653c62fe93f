import * as v from 'valibot';
import type { World } from '#engine/world.ts';
import type { Library } from '#play/library.ts';
import type { Phone } from '#test/support/phone.ts';
import type { Stage } from './stage.ts';

/** Values that `then` can name. A function stands for a map, and is asked for each key given. */
export type Facts = Record<string, unknown>;

export type Action = (stage: Stage, takes: unknown) => Promise<Facts | undefined>;

/** One game's scenario words in the app's. It is exported as `translation` from `games/<game>.ts`, and holds no rule. */
export interface Translation {
  setUp(phone: Phone, given: unknown): Promise<Stage>;
  readonly actions: Record<string, Action>;
  state(world: World, library: Library): Facts;
}

/** Parses an object that may hold only these keys. */
export function strictly<const Entries extends v.ObjectEntries>(entries: Entries, raw: unknown) {
  const parsed = v.safeParse(v.strictObject(entries), raw);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  throw new Error(issue.expected === 'never' ? `unknown key ${path}` : `${path ?? 'value'}: ${issue.message}`);
}

export function action<const Entries extends v.ObjectEntries>(
  takes: Entries,
  play: (stage: Stage, takes: ReturnType<typeof strictly<Entries>>) => Promise<Facts | undefined>,
): Action {
  return (stage, raw) => play(stage, strictly(takes, raw));
}
