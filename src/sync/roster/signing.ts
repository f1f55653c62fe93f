import { randomHex } from '#log/id.ts';
import type { Key } from '#log/keys.ts';
import { type Keyring, keyOf } from './keyring.ts';
import { hashOf } from './member.ts';
import { type Body, makeStatement, type Statement } from './statement.ts';

const SECRET_BYTES = 32;

export const statementKey = ({ table, text, n }: Statement): Key => keyOf(table, 'statement', text, n);

export async function issuedKey(table: string, secret: string): Promise<Key> {
  return keyOf(table, 'issued', `${await hashOf(secret)} ${secret}`);
}

/** A new secret for use at a table: its hash, and the key that keeps it. */
export async function issue(table: string): Promise<[hash: string, key: Key]> {
  const key = await issuedKey(table, randomHex(SECRET_BYTES));
  return [key.value.split(' ')[0] as string, key];
}

/** A statement, or one that needs a new secret and is given its hash. */
export type Intent = Body | ((secret: string) => Body);

/** Adds statements to a table's roster as its gamemaster. Keep the keys that it gives all at once. */
export async function signed(keyring: Keyring, table: string, intents: readonly Intent[]): Promise<Key[]> {
  const [identity, keys] = [keyring.current(table, 'identity')?.value ?? '', [] as Key[]];
  let roster = keyring.rosterOf(table);
  for (const intent of intents) {
    const [hash, key] = typeof intent === 'function' ? await issue(table) : [''];
    const place = { table, term: roster.term, after: roster.heads, n: roster.n + 1 };
    const statement = await makeStatement(identity, place, typeof intent === 'function' ? intent(hash) : intent);
    keys.push(statementKey(statement), ...(key ? [key] : []));
    roster = roster.with(statement);
  }
  return keys;
}

export const seating =
  (character: string, player: string | undefined, since: number): Intent =>
  (secret) => ({ type: 'seat', character, player, secret, since });
