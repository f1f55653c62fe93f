import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { FROM_NEWER } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { SyncError } from './errors.ts';
import { relaysOf } from './roster/channels.ts';
import type { Facts } from './roster/duties.ts';
import { type Keyring, type Role, type Ticket, ticketSchema } from './roster/keyring.ts';
import { hashOf, memberOf, newIdentity, secretBetween } from './roster/member.ts';
import { id, member } from './roster/statement.ts';
import { utf8 } from './seal.ts';

const VERSION = 2;
const LONGEST = 4000;
const DAMAGED = 'That invitation is damaged. Ask for a new one.';

const json = v.pipe(v.string(), v.parseJson(), v.tupleWithRest([v.number()], v.unknown()));

const invitationSchema = v.object({
  ...v.partial(ticketSchema, ['gamemaster']).entries,
  table: id,
  /** Who first shared the table, and so whose signature the roster starts with. */
  founder: member,
  /** Shows a phone that has the table from a backup that its inviter has it too. */
  proof: v.optional(id),
  /** Only for a member's own device. */
  identity: v.optional(v.pipe(v.string(), v.maxLength(300))),
});

export type Invitation = v.InferOutput<typeof invitationSchema>;

async function proofOf(keyring: Keyring, table: string, founder: string): Promise<string | undefined> {
  const first = keyring.of(table, 'secret').at(-1)?.value;
  return first && hashOf(`${first} ${founder}`);
}

/** The part of a link after `#/join/`: for the invitation with this hash, or with none for a member's own device. */
export async function writeInvitation(keyring: Keyring, table: string, hash?: string): Promise<string> {
  const [{ identity, gamemaster }, roster] = [keyring.roleAt(table) as Role, keyring.rosterOf(table)];
  const [{ url = '', code = '' } = {}] = relaysOf(keyring, table, 0);
  const invitation: Invitation = {
    table,
    founder: roster.founder,
    gamemaster: gamemaster === roster.founder ? undefined : gamemaster,
    proof: await proofOf(keyring, table, roster.founder),
    url,
    code,
    n: roster.n,
    expires: roster.every('invite').find(({ body }) => body.secret === hash)?.body.expires,
    ...(hash ? { secret: keyring.secretOf(table, hash) } : { identity }),
  };
  return base64urlnopad.encode(utf8(JSON.stringify([VERSION, invitation])));
}

// A line break may be a wrap inside the code or the end of it, so each line in turn is tried as the last.
function decoded(tail: string): unknown[] {
  let code = '';
  for (const line of (/[\w\r\n-]*/.exec(tail.trim())?.[0] ?? '').split(/[\r\n]+/)) {
    code += line;
    try {
      return v.parse(json, new TextDecoder().decode(base64urlnopad.decode(code)));
    } catch {}
  }
  throw new SyncError('That is not a whole invitation. Scan the code, or paste the entire link.');
}

/** Reads a link or its last part, even one that a message has wrapped over lines or put words before. */
export function readInvitation(pasted: string): Invitation {
  if (pasted.length > LONGEST) throw new SyncError('That is far too long to be an invitation.');
  const [version, body] = decoded(pasted.split('#/join/').at(-1) ?? '');
  if (Number(version) > VERSION)
    throw new SyncError('That invitation is from a newer Skein. Update the app, then try again.', {
      cause: FROM_NEWER,
    });
  if (Number(version) < VERSION)
    throw new SyncError('That invitation is from an older Skein. Ask whoever sent it to update, and invite you again.');
  const parsed = v.safeParse(invitationSchema, body);
  if (!parsed.success || !(parsed.output.secret ?? parsed.output.identity)) throw new SyncError(DAMAGED);
  return parsed.output;
}

/** An invitation can name any id, so it must not lay claim to a thread that is already on this phone. */
async function refuseClaims(
  keyring: Keyring,
  { held }: Facts,
  { table, founder, proof, identity }: Invitation,
): Promise<void> {
  const [role, trusted] = [keyring.roleAt(table), keyring.current(table, 'gamemaster')?.value];
  if (
    role &&
    !role.isRemoved &&
    held.has(table) &&
    (trusted !== founder || (identity && memberOf(identity) !== role.me))
  )
    throw new SyncError(
      'This phone already sits at that table as someone else, or with someone else running it. Leave it first.',
    );
  if (trusted || (!held.has(table) && keyring.of(table).length === 0)) return;
  if (!proof || proof !== (await proofOf(keyring, table, founder)))
    throw new SyncError('That invitation names something on this phone that is not its sender’s table.');
}

/** The keys to keep on accepting. A member who accepts one learns only where else to look for the gamemaster. */
export async function accepting(
  keyring: Keyring,
  facts: Facts,
  invitation: Invitation,
  name: string,
  now: number,
): Promise<Key[]> {
  await refuseClaims(keyring, facts, invitation);
  const { table, founder, gamemaster = founder, secret, expires, url, code, n } = invitation;
  const role = keyring.roleAt(table);
  const ticket = keyring.next(
    table,
    'ticket',
    JSON.stringify({ secret, expires, gamemaster, url, code, n, name } satisfies Ticket),
  );
  const isSame = role && !role.isRemoved && keyring.rosterOf(table).founder === founder;
  if (isSame && role.isMember) return [ticket];
  if (expires !== undefined && now >= expires) throw new SyncError('That invitation has expired. Ask for a new one.');
  if (isSame && !invitation.identity) return [ticket];

  const identity = invitation.identity ?? (await newIdentity());
  await secretBetween(identity, gamemaster).catch(() => Promise.reject(new SyncError(DAMAGED)));
  const sitters = facts.sittings.filter((sitting) => sitting.table === table);
  return [
    ticket,
    keyring.next(table, 'identity', identity),
    keyring.next(table, 'gamemaster', founder),
    ...sitters.map(({ character, order }) => keyring.moveHome(character, { table, since: order, isWithheld: true })),
  ];
}
