import * as v from 'valibot';
import { PlayError } from '#engine/errors.ts';
import { oneLine } from '../../core/names.ts';

function parsed(json: string, where: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    throw new PlayError(`That JSON is cut off or damaged${where} (${oneLine(cause)}). Export the actor again.`);
  }
}

const record = v.object({
  _id: v.optional(v.string()),
  $$deleted: v.optional(v.boolean()),
  $$indexCreated: v.optional(v.unknown()),
});

/** One actor, a list of them, or a pack with one on each line. There a later line replaces an earlier one of its id. */
export function documentsIn(text: string): unknown[] {
  const lines = text.split(/\r\n?|\n/);
  const isPack = /^\{.*\}\s*$/s.test(lines[0] ?? '') && lines.slice(1).some((line) => line.trim().startsWith('{'));
  if (!isPack) return [parsed(text, '')].flat();
  const documents = new Map<unknown, unknown>();
  for (const [at, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const document = parsed(line.trim(), ` on line ${at + 1}`);
    const { _id = at, $$deleted, $$indexCreated } = v.is(record, document) ? document : {};
    if ($$deleted) documents.delete(_id);
    else if (!$$indexCreated) documents.set(_id, document);
  }
  return [...documents.values()];
}
