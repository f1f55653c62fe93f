import { aliasOf } from '#engine/companions.ts';
import { type Message, say } from '#engine/message.ts';
import { PEOPLE } from '#engine/shared-table.ts';
import type { Entry } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';
import { stepOf } from './step.ts';

// Who is who at a shared table, in the best words that this phone has.

/** A table has few members, so the beginning of a key tells them apart. */
export function signAt(threads: OpenThreads, table: string): string | undefined {
  const role = threads.roleAt(table);
  return role?.isRemoved ? AWAY : role?.me.slice(0, 8);
}

/** Signs the play of someone who no longer sits at the table. */
export const AWAY = '(away)';

/** A commit that does not say who wrote it goes by another from the same device. */
function signOn(threads: OpenThreads, entry: Entry): string | undefined {
  const own = (each: Entry): string | undefined => stepOf(each)?.by ?? each.commit.by;
  const { thread, writer } = entry.commit;
  const found = own(entry)
    ? entry
    : threads.thread(thread).entries.findLast((each) => each.commit.writer === writer && own(each));
  return found && own(found);
}

/** Whether this person wrote a commit at a shared table, on any of their devices. */
export function isMine(threads: OpenThreads, entry: Entry): boolean {
  const by = signOn(threads, entry);
  return by !== undefined && by === signAt(threads, threads.tableOf(entry.commit.thread).id);
}

/** The name of whoever wrote a commit at a shared table, if it can be told. */
export function personBehind(threads: OpenThreads, entry: Entry): string | undefined {
  const by = signOn(threads, entry);
  const { members } = threads.tableOf(entry.commit.thread).state;
  return by && [...members].find(([member]) => member.startsWith(by))?.[1];
}

/** A title, with the name of whoever did it if that was someone else, and it does not say so already. */
export function signed(threads: OpenThreads, entry: Entry, title: string): string {
  const { thread, run } = entry.commit;
  const isExpected = !run || isMine(threads, entry) || !threads.plays(thread);
  const person = isExpected ? undefined : personBehind(threads, entry);
  return person && !title.includes(person) ? `${title} (${person})` : title;
}

/** Whose device wrote a commit that this one did not. */
export function phoneBehind(threads: OpenThreads, entry: Entry): string {
  if (isMine(threads, entry)) return 'Your other device';
  const name = personBehind(threads, entry);
  return name ? `${name}’s phone` : say(PEOPLE.unknown);
}

/**
 * The table's thread calls an unnamed character by its player. A phone that holds the sheet shows its name. Characters
 * change hands, so `written` is the commit that the words come from.
 */
export function sayNamed(threads: OpenThreads, message: Message, written: Entry): string {
  const thread = threads.tables.get(written.commit.thread);
  if (!thread) return say(message);
  const world = { ...threads.worldOf(thread.id), table: thread.stateBefore(written) };
  const unnamed = [...world.table.players.keys()].filter((id) => !world.table.names.get(id));
  const aliases = unnamed.map((id) => ({ id, alias: aliasOf(world, id) }));
  // Two players can share a name, and "Bo's character 1" begins "Bo's character 10".
  const plain = aliases.filter((one) => aliases.every((other) => other === one || !other.alias.includes(one.alias)));
  return plain.reduce(
    (text, { id, alias }) => text.replaceAll(alias, () => threads.characters.get(id)?.state.name ?? alias),
    say(message),
  );
}
