import type { Keyring } from './keyring.ts';
import { MEMBER } from './member.ts';
import { type Intent, seating } from './signing.ts';

/**
 * The first statements of a table that was shared in format 1, which had no roster. Only its gamemaster makes them.
 * Every secret is new, since a player could have planted an old one.
 */
export function migration(keyring: Keyring, table: string, names?: ReadonlyMap<string, string>): Intent[] {
  const [role, roster] = [keyring.roleAt(table), keyring.rosterOf(table)];
  if (!names || role?.me !== roster.founder || roster.n > 0 || keyring.ticketAt(table)) return [];
  const members = [...new Set([role.me, ...names.keys()])].filter((member) => MEMBER.test(member));
  const [url = '', code = ''] = (['relay', 'relay-code'] as const).map((kind) => keyring.current(table, kind)?.value);
  return [
    { type: 'relay', url, code, at: 0 },
    ...members.map((member): Intent => ({ type: 'admit', member, name: names.get(member) ?? '' })),
    ...members.filter((member) => keyring.hasLeft(table, member)).map((member): Intent => ({ type: 'remove', member })),
    ...keyring.sharedWith(table).map((character) => {
      const { player, since = 0 } = keyring.homeOf(character) ?? {};
      return seating(
        character,
        members.find((member) => member === player),
        since,
      );
    }),
  ];
}
