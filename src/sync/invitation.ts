import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { FROM_NEWER } from '#log/commit.ts';
import { type Key, keySchema } from '#log/keys.ts';
import { SyncError } from './errors.ts';
import { idSchema } from './exchange.ts';
import { Keyring, type Kind } from './keyring.ts';
import { MEMBER, memberOf, newIdentity, secretBetween } from './member.ts';
import { utf8 } from './seal.ts';

const VERSION = 1;
const LONGEST = 4000;
const INVITED: readonly Kind[] = ['secret', 'gamemaster', 'relay', 'relay-code'];

const json = v.pipe(v.string(), v.parseJson(), v.tupleWithRest([v.number()], v.unknown()));
const { kind, generation, value } = keySchema.entries;
const body = v.tupleWithRest([v.literal(VERSION), idSchema], v.tuple([kind, generation, value]));

/** The part of an invitation's link after `#/join/`. One for a member's own device also carries their identity. */
export function writeInvitation(keyring: Keyring, table: string, forOwnDevice: boolean): string {
  const keys = [...INVITED, ...(forOwnDevice ? (['identity'] as const) : [])].flatMap(
    (each) => keyring.current(table, each) ?? [],
  );
  return base64urlnopad.encode(
    utf8(JSON.stringify([VERSION, table, ...keys.map((key) => [key.kind, key.generation, key.value])])),
  );
}

export interface Invitation {
  readonly table: string;
  readonly keys: readonly Key[];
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
  const raw = decoded(pasted.split('#/join/').at(-1) ?? '');
  if (Number(raw[0]) > VERSION)
    throw new SyncError('That invitation is from a newer Skein. Update the app, then try again.', {
      cause: FROM_NEWER,
    });
  const parsed = v.safeParse(body, raw);
  const [, table = '', ...rows] = parsed.success ? parsed.output : [];
  const keys = rows.map(([kind, generation, value]) => ({ thread: table, kind, generation, value }));
  const offered = new Keyring(keys);
  if (!offered.current(table, 'secret') || !MEMBER.test(offered.current(table, 'gamemaster')?.value ?? '')) {
    throw new SyncError('That invitation is damaged. Ask for a new one.');
  }
  return { table, keys: [...INVITED, 'identity' as const].flatMap((each) => offered.current(table, each) ?? []) };
}

/** The keys to keep on accepting. An invitation can renew a membership, but never change whom it trusts. */
export async function accepting(keyring: Keyring, { table, keys }: Invitation): Promise<Key[]> {
  const offered = new Keyring(keys);
  const [gamemaster = '', given] = [
    offered.current(table, 'gamemaster')?.value,
    offered.current(table, 'identity')?.value,
  ];
  const role = keyring.roleAt(table);
  const shared = keys.filter((key) => key.kind !== 'identity');
  if (role && !role.isRemoved) {
    if (gamemaster === role.gamemaster && (!given || memberOf(given) === role.me)) return shared;
    throw new SyncError(
      'This phone already sits at that table as someone else, or under another gamemaster. Sync with your gamemaster instead.',
    );
  }
  const identity = given ?? (await newIdentity());
  await secretBetween(identity, gamemaster).catch(() =>
    Promise.reject(new SyncError('That invitation is damaged. Ask for a new one.')),
  );
  return [...shared, keyring.next(table, 'identity', identity)];
}
