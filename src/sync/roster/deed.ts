import type { Key } from '#log/keys.ts';
import { type Keyring, keyOf, type Offer } from './keyring.ts';
import { hashOf, isSignedBy, memberOf, newIdentity, sign } from './member.ts';

// A character's id is the hash of a key that only its maker holds, so someone who learns the id cannot claim it elsewhere.

/** Tells such an id from a random one, which what-ifs and the characters of format 1 have. */
const MARK = 'c4a7ac7e';

const idFor = async (maker: string): Promise<string> => MARK + (await hashOf(`character ${maker}`)).slice(MARK.length);

/** The key that a new character's id is made from. Its `thread` is that id. */
export async function newDeed(): Promise<Key> {
  const identity = await newIdentity();
  return keyOf(await idFor(memberOf(identity)), 'deed', identity);
}

/** Shows that a player who brings a character to a table holds its deed, if they do. */
export async function titleTo(
  keyring: Keyring,
  character: string,
  table: string,
  player: string,
): Promise<string | undefined> {
  const deed = keyring.current(character, 'deed')?.value;
  return deed && `${memberOf(deed)} ${await sign(deed, `${table} ${player}`)}`;
}

/** Whether an offer comes from the character's maker, or is for one whose maker cannot be told. */
export async function isEntitled(table: string, { character, player, title = '' }: Offer): Promise<boolean> {
  const [maker = '', signature = ''] = title.split(' ');
  return (
    !character.startsWith(MARK) ||
    (character === (await idFor(maker)) && (await isSignedBy(maker, `${table} ${player}`, signature)))
  );
}
