import { seatsFor } from './duties.ts';
import type { Keyring, Role } from './keyring.ts';

/** One secret that this phone syncs under, and what for. */
export type Plan = {
  readonly table: string;
  /** Whether a member has this channel too. */
  isFor(member: string): boolean;
} & (
  | { readonly kind: 'thread'; readonly thread: string; readonly secret: string; readonly listenOnly?: boolean }
  | { readonly kind: 'letters'; readonly peer: string }
  /** Only the gamemaster's side knows which invitation it is. */
  | { readonly kind: 'door'; readonly secret: string; readonly invitation?: string }
);

/** How long a gamemaster goes on telling a table's old relay of the new one. */
const FORWARDING_MS = 60 * 24 * 3600 * 1000;

/** Where a table syncs, first, and then any other relay where members may still look for its letters. */
export function relaysOf(keyring: Keyring, table: string, now: number): { url: string; code: string }[] {
  const [role, roster, ticket] = [keyring.roleAt(table), keyring.rosterOf(table), keyring.ticketAt(table)];
  const stated = roster.every('relay').map(({ body }) => body);
  const earlier = stated.filter(
    (_, index) => now < (stated[index + 1]?.at ?? Number.NEGATIVE_INFINITY) + FORWARDING_MS,
  );
  const [url = '', code = ''] = (['relay', 'relay-code'] as const).map((kind) => keyring.current(table, kind)?.value);
  const invited = ticket && (ticket.n > roster.n || !role?.isMember) ? [ticket] : [];
  if (!role?.isMember) return invited.length > 0 ? invited : [stated.at(-1) ?? { url, code }];
  return [...stated.slice(-1), ...invited, ...(role.isGamemaster ? earlier : [])];
}

function threadPlan(
  keyring: Keyring,
  table: string,
  thread: string,
  hash: string | undefined,
  readers?: unknown[],
): Plan[] {
  const secret = keyring.secretOf(table, hash);
  // Bound to its thread, so that nobody can offer one thread's secret as another's.
  return secret
    ? [
        {
          kind: 'thread',
          table,
          thread,
          secret: `${thread} ${secret}`,
          isFor: (member) => readers?.includes(member) ?? true,
        },
      ]
    : [];
}

function characterPlans(keyring: Keyring, table: string, role: Role): Plan[] {
  const [roster, shared] = [keyring.rosterOf(table), new Set(keyring.sharedWith(table))];
  const offers = keyring.offersAt(table).filter(({ player }) => player === role.me);
  const seats = seatsFor(keyring, table, role)
    .filter((seat) => roster.isSound(seat))
    .map(({ body }) => body);
  const current = new Map([...offers, ...seats].map((each) => [each.character, each]));
  const inherited = role.isGamemaster ? roster.inheritedSeats : [];
  return [
    ...[...current.values()].flatMap(({ character, secret, player }) =>
      threadPlan(keyring, table, character, secret, [role.gamemaster, player]),
    ),
    ...inherited
      .flatMap((seat) => threadPlan(keyring, table, seat.body.character, seat.body.secret, [roster.gamemasterOf(seat)]))
      .map((plan) => ({ ...plan, listenOnly: true })),
  ].filter((plan) => plan.kind === 'thread' && shared.has(plan.thread));
}

/** The channels of a shared table: letters first, since they may hold the keys to the rest. */
export function plansFor(keyring: Keyring, table: string, now: number, fights: readonly string[] = []): Plan[] {
  const [role, roster] = [keyring.roleAt(table), keyring.rosterOf(table)];
  if (!role) return [];
  const lettersTo = (...peers: string[]): Plan[] =>
    [...new Set(peers)].map((peer) => ({ kind: 'letters', table, peer, isFor: (member) => member === peer }));
  const door = (secret?: string, invitation?: string): Plan[] =>
    secret ? [{ kind: 'door', table, secret, invitation, isFor: () => false }] : [];

  if (role.isRemoved) return roster.members.has(role.me) ? lettersTo(role.gamemaster) : [];
  if (!role.isMember) return [...door(keyring.ticketAt(table)?.secret), ...lettersTo(role.gamemaster, role.me)];
  const { n = 0, gamemaster: inviter = '' } = keyring.ticketAt(table) ?? {};
  const invitations = role.isGamemaster ? roster.invitationsAt(now) : [];
  return [
    // A former gamemaster goes on telling everyone who came after, since some phones may not have heard.
    ...lettersTo(role.me, role.gamemaster, ...(roster.hasLed(role.me) ? roster.everAdmitted : [])),
    ...(n > roster.n && roster.members.has(inviter) && inviter !== role.gamemaster ? lettersTo(inviter) : []),
    ...invitations.flatMap(({ body }) => door(keyring.secretOf(table, body.secret), body.secret)),
    ...[table, ...fights].flatMap((thread) => threadPlan(keyring, table, thread, roster.tableSecret)),
    ...characterPlans(keyring, table, role),
  ];
}
