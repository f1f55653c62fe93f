const conjunction = new Intl.ListFormat('en-GB');

/** `Air`, `Air and Death`, `Air, Death and Earth`. */
export function listed(names: readonly string[]): string {
  return conjunction.format(names);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Adds a full stop to text that does not end as a sentence does. */
export function asSentence(text: string): string {
  return /[.!?…][”’")]?$/.test(text) ? text : `${text}.`;
}

/** A name without its case, accents or extra spaces, for matching what people type. */
export function plain(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** Only a name's letters and digits, if it has any, so that case, accents, spacing and hyphens never matter. */
export function nameKey(name: string): string {
  return plain(name).replace(/[^\p{L}\p{N}]/gu, '') || plain(name);
}

/** A line such as `Runes: Air 90%, Moon 20%` for each list that has entries. */
export function labelledLines(lists: readonly (readonly [label: string, entries: readonly string[]])[]): string[] {
  return lists.filter(([, entries]) => entries.length > 0).map(([label, entries]) => `${label}: ${entries.join(', ')}`);
}

/** An edit from `before` to `edited`, made on a text that has meanwhile become `current`. No line that either added is lost. */
export function mergeText(before: string, current: string, edited: string): string {
  if (current === before) return edited;
  const [was, is, theirs] = [new Set(before.split('\n')), new Set(current.split('\n')), new Set(edited.split('\n'))];
  const kept = current.split('\n').filter((line) => !was.has(line) || theirs.has(line));
  return [...kept, ...edited.split('\n').filter((line) => !was.has(line) && !is.has(line))].join('\n').trim();
}
