import { hex } from '@scure/base';
import * as v from 'valibot';
import { type Key, keySchema } from '#log/keys.ts';
import { Keyring, type Kind, type Role } from './keyring.ts';
import type { Item } from './replica.ts';
import { utf8 } from './seal.ts';

// Keys travel as letters, on a channel whose secret only two members can work out. That proves the sender, which a
// table's own thread cannot: anyone at the table can write anything there. So no event ever decides who gets a key.

const letterSchema = v.pipe(v.string(), v.parseJson(), v.object({ from: v.string(), keys: v.array(keySchema) }));

const FROM_THE_GAMEMASTER: readonly Kind[] = ['gamemaster', 'removed', 'reader', 'relay', 'relay-code', 'secret'];
const OF_A_CHARACTER: readonly Kind[] = ['secret', 'seat'];

function currentOf(keyring: Keyring, thread: string, kinds: readonly Kind[]): Key[] {
  return kinds.flatMap((kind) => keyring.current(thread, kind) ?? []);
}

function tableKeysFor(keyring: Keyring, table: string, role: Role, peer: string): Key[] {
  if (keyring.isRemoved(table, peer)) return keyring.of(table, 'removed').filter(({ value }) => value === peer);
  const secret = keyring.current(table, 'secret');
  const readers = keyring.of(table, 'reader').filter(({ generation }) => generation === secret?.generation);
  const mayRead = peer === role.me || readers.some(({ value }) => value === peer);
  return [
    ...currentOf(keyring, table, ['gamemaster', 'relay', 'relay-code']),
    ...keyring.of(table, 'removed'),
    ...(secret && mayRead ? [secret, ...readers] : []),
  ];
}

/** What this phone owes a peer, as one set of keys for each thread. A member's own devices are peers too. */
export function owedTo(keyring: Keyring, table: string, role: Role, peer: string): Key[][] {
  const hasLed = keyring.of(table, 'gamemaster').some(({ value }) => value === role.me);
  const getsAll = peer === role.me || peer === role.gamemaster;
  const characters = keyring
    .seatedAt(table)
    .filter((character) => getsAll || (role.isGamemaster && keyring.seatOf(character)?.player === peer))
    .filter(() => !keyring.isRemoved(table, peer));
  return [
    ...(hasLed ? [tableKeysFor(keyring, table, role, peer)] : []),
    ...characters.map((character) => currentOf(keyring, character, OF_A_CHARACTER)),
  ];
}

function mayIssue(
  keyring: Keyring,
  table: string,
  role: Role,
  from: string,
  offered: Keyring,
  thread: string,
): readonly Kind[] {
  const isTrusted = from === role.gamemaster || from === role.me;
  if (thread === table) return isTrusted ? FROM_THE_GAMEMASTER : [];
  if (offered.seatOf(thread)?.table !== table) return [];
  const seat = keyring.seatOf(thread);
  const isNew = keyring.of(thread).length === 0;
  if (from === role.me) return OF_A_CHARACTER;
  if (isTrusted) return isNew || seat?.table === table ? OF_A_CHARACTER : [];
  return role.isGamemaster && (isNew || (seat?.table === table && seat.player === from)) ? OF_A_CHARACTER : [];
}

/** The keys in a peer's letter that it has the right to give. */
export function takenFrom(keyring: Keyring, table: string, role: Role, peer: string, text: string): Key[] {
  const letter = v.safeParse(letterSchema, text);
  if (!letter.success || letter.output.from !== peer || keyring.isRemoved(table, peer)) return [];
  const offered = new Keyring(letter.output.keys);
  return offered.keys.filter(
    (key) => mayIssue(keyring, table, role, peer, offered, key.thread).includes(key.kind as Kind) && !keyring.has(key),
  );
}

export function writeLetter(from: string, keys: readonly Key[]): string {
  return JSON.stringify({
    from,
    keys: keys.map(({ thread, kind, generation, value }) => ({ thread, kind, generation, value })),
  });
}

/** A letter is named by its content, so nothing need be stored to send it again, and is its own writer. */
export async function letterItem(token: string, text: string): Promise<Item> {
  const id = hex.encode(new Uint8Array(await crypto.subtle.digest('SHA-256', utf8(token + text)), 0, 16));
  return { v: 1, id, writer: id, counter: 1, text };
}
