import { hasGone, seatsFor } from './duties.ts';
import { type Keyring, keyOf, type Role } from './keyring.ts';

/** Why a newcomer's invitation will never let them in, if it will not. */
export function whyShutOut(keyring: Keyring, table: string, now: number): string | undefined {
  const ticket = keyring.ticketAt(table);
  const again = 'Ask for a new one.';
  if (!ticket?.secret) return undefined;
  if (keyring.has(keyOf(table, 'shut', ticket.secret)))
    return `Your invitation was withdrawn, or someone else used it. ${again}`;
  const hasExpired = now >= (ticket.expires ?? 0) || keyring.rosterOf(table).n > ticket.n;
  return hasExpired ? `Your invitation has expired. ${again}` : undefined;
}

/** A newcomer's phone does not know the game yet, and so not its word for the gamemaster. */
function atTheDoor(keyring: Keyring, table: string, now: number): string {
  const ticket = keyring.ticketAt(table);
  if (!ticket) return 'Whoever runs the table must update Skein, and sync. If they have, ask for a new invitation.';
  if (!ticket.secret) return 'This device has not yet heard from your other one, or from whoever runs the table.';
  return whyShutOut(keyring, table, now) ?? 'Whoever runs the table has not let you in yet.';
}

/**
 * Why the gamemaster could not get all of this phone's play, even with a relay that holds all it was sent.
 * A screen shows it through `inOwnWords`.
 */
export function hindranceAt(keyring: Keyring, table: string, now: number): string | undefined {
  const [role, roster] = [keyring.roleAt(table), keyring.rosterOf(table)];
  if (!role || role.isRemoved) return undefined;
  if (!role.isMember) return atTheDoor(keyring, table, now);
  const seats = seatsFor(keyring, table, role);
  if (!roster.tableSecret || !seats.every((seat) => roster.isSound(seat)))
    return 'The gamemaster’s phone has yet to renew the table’s keys. Ask them to open Skein.';
  if (![roster.tableSecret, ...seats.map(({ body }) => body.secret)].every((hash) => keyring.secretOf(table, hash)))
    return 'The table’s new keys have not arrived yet.';
  const shared = keyring.sharedWith(table);
  const offers = keyring
    .offersAt(table)
    .filter(({ character, player }) => player === role.me && shared.includes(character));
  if (offers.some((offer) => keyring.isDeclined(table, offer)))
    return 'The gamemaster has declined one of your characters. Move it to another table, or ask them to hand it to you.';
  if (offers.some(({ character }) => roster.seats.has(character)))
    return 'The table already has your character, under another player. Ask the gamemaster to hand it to you.';
  return undefined;
}

/** The characters that this phone may read at a table, but keeps apart from it until someone says otherwise. */
export function keptApart(keyring: Keyring, table: string, role: Role): string[] {
  const shared = keyring.sharedWith(table);
  return seatsFor(keyring, table, role)
    .filter(
      (seat) => !shared.includes(seat.body.character) && !(hasGone(keyring, seat) && seat.body.player === role.me),
    )
    .map(({ body }) => body.character);
}
