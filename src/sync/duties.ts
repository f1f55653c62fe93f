import type { Key } from '#log/keys.ts';
import type { Keyring, Seat } from './keyring.ts';

/** Where a character on this phone sits, by its own log. */
export interface Sitting {
  readonly character: string;
  readonly table: string;
  readonly order: number;
}

/** Whether this phone speaks for a character: it plays it, or runs it as the gamemaster. */
export function plays(keyring: Keyring, character: string): boolean {
  const seat = keyring.seatOf(character);
  const role = seat && keyring.roleAt(seat.table);
  if (!seat || !role) return true;
  return seat.player ? seat.player === role.me : role.isGamemaster;
}

function followMove(keyring: Keyring, { character, table, order }: Sitting): Key[] {
  const [seat, role] = [keyring.seatOf(character), keyring.roleAt(table)];
  // A seat can arrive before the commit that moved the character there, so only a later commit counts as leaving it.
  const hasMoved = seat ? seat.table !== table && order > seat.since : role !== undefined;
  if (!hasMoved || !plays(keyring, character)) return [];
  return keyring.reseat(character, {
    table,
    player: role?.isGamemaster ? undefined : role?.me,
    gamemaster: role?.gamemaster,
    since: order,
  });
}

function takeCharge(keyring: Keyring, table: string, character: string): Key[] {
  const [role, seat] = [keyring.roleAt(table), keyring.seatOf(character) as Seat];
  const playerIsGone = keyring.isRemoved(table, seat.player);
  if (!role?.isGamemaster || (seat.gamemaster === role.me && !playerIsGone)) return [];
  return keyring.reseat(character, { ...seat, gamemaster: role.me, player: playerIsGone ? undefined : seat.player });
}

/**
 * The secrets that this phone must issue now: for a character that has changed table, and as gamemaster for any that
 * a former gamemaster or a removed player could still read. It is derived from the keys, so a crash loses no duty.
 */
export function dutiesOf(keyring: Keyring, sittings: readonly Sitting[]): Key[] {
  const moves = sittings.flatMap((sitting) => followMove(keyring, sitting));
  if (moves.length > 0) return moves;
  return keyring.sharedTables.flatMap((table) =>
    keyring.seatedAt(table).flatMap((character) => takeCharge(keyring, table, character)),
  );
}
