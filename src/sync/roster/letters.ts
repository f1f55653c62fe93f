import * as v from 'valibot';
import type { Key } from '#log/keys.ts';
import { hasGone } from './duties.ts';
import { Keyring, keyOf, offerSchema, type Role } from './keyring.ts';
import { hashOf } from './member.ts';
import { issuedKey, statementKey } from './signing.ts';
import { id, member, parsed, readStatement, type Statement, shortText } from './statement.ts';

// Statements and secrets travel as letters, on a channel whose own secret only two members can work out. A statement
// proves itself by its signature, and a secret by the statement that holds its hash. So anyone may pass either on.

const secretText = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const letterSchema = v.variant('type', [
  v.object({ type: v.literal('secret'), secret: secretText }),
  v.object({ type: v.literal('offer'), offer: offerSchema, secret: secretText }),
  v.object({ type: v.literal('release'), seat: id }),
  v.object({ type: v.literal('leave'), member }),
]);

/** What is said at an invitation's door, which all who hold the invitation can read. */
const doorSchema = v.variant('type', [
  v.object({ type: v.literal('knock'), member, name: shortText }),
  v.object({ type: v.literal('shut'), usedBy: v.optional(member) }),
]);

type Letter = v.InferOutput<typeof letterSchema>;

/** More than would ever scan one code. */
const MOST_KNOCKS = 100;

function requests(keyring: Keyring, table: string, { me, isRemoved }: Role): Letter[] {
  if (isRemoved) return [{ type: 'leave', member: me }];
  const own = [...keyring.rosterOf(table).seats.values()].filter(({ body }) => body.player === me);
  return [
    ...keyring
      .offersAt(table)
      .filter(({ player }) => player === me)
      .map((offer): Letter => ({ type: 'offer', offer, secret: keyring.secretOf(table, offer.secret) ?? '' })),
    ...own.filter((seat) => hasGone(keyring, seat)).map((seat): Letter => ({ type: 'release', seat: seat.id })),
  ];
}

/** What this phone has for a peer. Someone who is no member gets only the statements that show them so. */
export function owedTo(keyring: Keyring, table: string, role: Role, peer: string): string[] {
  const roster = keyring.rosterOf(table);
  if (!roster.members.has(role.me)) return [];
  const isOutside = !roster.members.has(peer);
  const statements = isOutside
    ? [...roster.leadingTo(roster.removals.get(peer)?.id ?? roster.term)]
    : roster.statements;
  const secrets = roster.secretsFor(peer).flatMap((hash) => keyring.secretOf(table, hash) ?? []);
  const letters: Letter[] = [
    ...secrets.map((secret): Letter => ({ type: 'secret', secret })),
    ...(peer === roster.gamemaster && peer !== role.me ? requests(keyring, table, role) : []),
  ];
  return [...statements.map(({ text }) => text), ...letters.map((letter) => JSON.stringify(letter))];
}

async function keysIn(keyring: Keyring, table: string, peer: string, letter: Letter): Promise<Key[]> {
  const [{ me, isGamemaster }, roster] = [keyring.roleAt(table) as Role, keyring.rosterOf(table)];
  if (letter.type === 'secret')
    return roster.secretsFor(me).includes(await hashOf(letter.secret)) ? [await issuedKey(table, letter.secret)] : [];
  if (!isGamemaster || peer === me || !roster.members.has(peer)) return [];
  switch (letter.type) {
    case 'offer': {
      const { offer, secret } = letter;
      if (offer.player !== peer || offer.secret !== (await hashOf(secret)) || offer.n < 0) return [];
      return [await issuedKey(table, secret), keyOf(table, 'offer', JSON.stringify(offer), offer.n)];
    }
    case 'release': {
      const isTheirs = [...roster.seats.values()].some(({ id, body }) => id === letter.seat && body.player === peer);
      return isTheirs ? [keyOf(table, 'released', letter.seat)] : [];
    }
    case 'leave':
      return letter.member === peer ? [keyOf(table, 'removed', peer)] : [];
  }
}

/** The keys to keep from all the letters that have passed between this phone and a peer. */
export async function takenFrom(
  keyring: Keyring,
  table: string,
  peer: string,
  texts: readonly string[],
): Promise<Key[]> {
  const before = keyring.rosterOf(table);
  const offered = texts.flatMap((text) => readStatement(text) ?? []);
  const roster = await before.accepting(table, offered);
  const isNew = ({ id, text }: Statement): boolean =>
    !before.has(id) && roster.statements.some((each) => each.text === text);
  const statements = offered.filter(isNew).map(statementKey);

  const now = new Keyring([...keyring.keys, ...statements]);
  const letters = texts.flatMap((text) => parsed(letterSchema, text) ?? []);
  const keys = await Promise.all(letters.map((letter) => keysIn(now, table, peer, letter)));
  return [...statements, ...keys.flat().filter((key) => !keyring.has(key))];
}

export function saidAtDoor(keyring: Keyring, table: string, { me, isGamemaster }: Role, invitation?: string): string[] {
  if (!isGamemaster) return [JSON.stringify({ type: 'knock', member: me, name: keyring.ticketAt(table)?.name })];
  const closing = keyring.rosterOf(table).closingOf(invitation ?? '')?.body;
  return closing
    ? [JSON.stringify({ type: 'shut', usedBy: closing.type === 'admit' ? closing.member : undefined })]
    : [];
}

export function heardAtDoor(
  keyring: Keyring,
  table: string,
  invitation: string | undefined,
  texts: readonly string[],
): Key[] {
  const [{ me }, heard] = [keyring.roleAt(table) as Role, texts.flatMap((text) => parsed(doorSchema, text) ?? [])];
  const keys = heard.slice(0, MOST_KNOCKS).flatMap((said) => {
    if (said.type === 'knock')
      return invitation
        ? keyOf(table, 'knock', JSON.stringify({ invitation, member: said.member, name: said.name }))
        : [];
    return invitation || said.usedBy === me ? [] : keyOf(table, 'shut', keyring.ticketAt(table)?.secret ?? '');
  });
  return keys.filter((key) => !keyring.has(key));
}
