import type { Keyring, Role } from './keyring.ts';

/** One secret that this phone syncs under, and what for. */
export type Plan = {
  readonly table: string;
  /** Whether a member has this channel too. */
  isFor(member: string): boolean;
} & (
  | { readonly kind: 'thread'; readonly thread: string; readonly secret: string; readonly listenOnly?: boolean }
  | { readonly kind: 'letters'; readonly peer: string }
);

/** After a handover, a player sends nothing more under the secret that the former gamemaster holds. */
export function awaitsNewSecret(keyring: Keyring, character: string): boolean {
  const seat = keyring.seatOf(character);
  const role = seat && keyring.roleAt(seat.table);
  return role !== undefined && seat?.player === role.me && seat.gamemaster !== role.gamemaster;
}

function characterPlans(keyring: Keyring, table: string, role: Role, thread: string): Plan[] {
  const [current, ...earlier] = keyring.of(thread, 'secret');
  if (!current || awaitsNewSecret(keyring, thread)) return [];
  const readers = [role.me, role.gamemaster, keyring.seatOf(thread)?.player];
  const plans: Plan[] = [
    { kind: 'thread', table, thread, secret: current.value, isFor: (member) => readers.includes(member) },
  ];

  // A new gamemaster issues new secrets at once, and must still collect what the former one holds under the old.
  for (const { generation, value } of role.isGamemaster ? earlier : []) {
    const seat = keyring.seatOf(thread, generation);
    if (seat?.table !== table || !seat.gamemaster || seat.gamemaster === role.me) continue;
    const isSafe = !keyring.isRemoved(table, seat.gamemaster) && !keyring.isRemoved(table, seat.player);
    if (isSafe)
      plans.push({
        kind: 'thread',
        table,
        thread,
        secret: value,
        listenOnly: true,
        isFor: (member) => member === seat.gamemaster,
      });
    break;
  }
  return plans;
}

/** The channels of a shared table: letters first, since they may hold the keys to the rest. */
export function plansFor(keyring: Keyring, table: string, members: readonly string[]): Plan[] {
  const [role, secret] = [keyring.roleAt(table), keyring.current(table, 'secret')?.value];
  if (!role || role.isRemoved || !secret) return [];
  // A former gamemaster goes on telling everyone who came after, since some phones may not have heard.
  const hasLed = keyring.of(table, 'gamemaster').some(({ value }) => value === role.me);
  const peers = new Set([role.me, role.gamemaster, ...(hasLed ? members : [])]);
  return [
    ...[...peers].map((peer): Plan => ({ kind: 'letters', table, peer, isFor: (member) => member === peer })),
    { kind: 'thread', table, thread: table, secret, isFor: () => true },
    ...keyring.seatedAt(table).flatMap((thread) => characterPlans(keyring, table, role, thread)),
  ];
}
