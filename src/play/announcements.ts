import type { SharedEvent, SharedTable } from '#engine/shared-table.ts';
import type { Roster } from '#sync/roster/roster.ts';

/** The events that would bring a table's thread into line with its roster. Rules and history read only the thread. */
export function announcements(roster: Roster, table: SharedTable): SharedEvent[] {
  const { members, players, names, departed, gamemaster } = table;
  const person = (member: string) => ({ member, name: roster.members.get(member) ?? members.get(member) ?? '' });
  const joined = [...roster.members].filter(([member, name]) => members.get(member) !== name);
  const gone = [...roster.removals].filter(([member]) => members.has(member) && !departed.has(member));
  const isHandedOver = roster.gamemaster !== (gamemaster ?? roster.founder);
  // The gamemaster's own characters are listed only if a player once had them.
  const seated = [...roster.seats].flatMap(([character, { body }]) => {
    const player = body.player ?? (players.has(character) ? roster.gamemaster : undefined);
    return player && player !== players.get(character) ? { character, ...person(player) } : [];
  });
  const left = [...names.keys()].filter((character) => !roster.seats.has(character));
  return [
    ...joined.map(([member]): SharedEvent => ({ type: 'table.member-joined', ...person(member) })),
    ...gone.map(
      ([member, { body }]): SharedEvent => ({ type: 'table.member-removed', ...person(member), hasLeft: body.hasLeft }),
    ),
    ...(isHandedOver ? [{ type: 'table.handed-over', ...person(roster.gamemaster) } as const] : []),
    ...seated.map((seat): SharedEvent => ({ type: 'table.character-seated', ...seat })),
    ...left.map((character): SharedEvent => ({ type: 'table.character-left', character })),
  ];
}
