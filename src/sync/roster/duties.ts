import type { Key } from '#log/keys.ts';
import { isEntitled, titleTo } from './deed.ts';
import { type Keyring, keyOf, type Offer, type Role } from './keyring.ts';
import { migration } from './migration.ts';
import { type Intent, issue, seating, signed } from './signing.ts';
import type { Stated } from './statement.ts';

/** Where a character on this phone sits, by its own log. */
export interface Sitting {
  readonly character: string;
  readonly table: string;
  readonly order: number;
}

/** What duties need to know of the log. */
export interface Facts {
  /** The characters whose tables are on this phone too. */
  readonly sittings: readonly Sitting[];
  /** Every thread with a commit here. */
  readonly held: ReadonlySet<string>;
  /** The people whom a table's thread names. */
  namesAt(table: string): ReadonlyMap<string, string> | undefined;
}

async function offer(
  keyring: Keyring,
  table: string,
  player: string,
  character: string,
  since: number,
): Promise<Key[]> {
  const [[secret, key], { term, n }] = [await issue(table), keyring.rosterOf(table)];
  const made: Offer = {
    character,
    player,
    secret,
    since,
    term,
    n,
    title: await titleTo(keyring, character, table, player),
  };
  return [key, keyOf(table, 'offer', JSON.stringify(made), n)];
}

/** Shares a character with the table where it sits, and with no other. */
export async function arrival(keyring: Keyring, { character, table, order }: Sitting): Promise<Key[]> {
  const [role, seat] = [keyring.roleAt(table), keyring.rosterOf(table).seats.get(character)?.body];
  const home = keyring.moveHome(character, {
    table,
    since: Math.max(order, seat?.since ?? 0),
    isWithheld: role && !role.isMember,
  });
  if (!role?.isMember || (seat && (role.isGamemaster || seat.player === role.me))) return [home];
  if (role.isGamemaster) return [home, ...(await signed(keyring, table, [seating(character, undefined, order)]))];
  return [home, ...(await offer(keyring, table, role.me, character, order))];
}

function hasMoved(keyring: Keyring, { character, table, order }: Sitting): boolean {
  const home = keyring.homeOf(character);
  if (!home) return keyring.roleAt(table)?.isMember ?? false;
  // A seat can arrive before the commit that moved the character there, so only a later commit counts as leaving it.
  const isAnothers = !keyring.plays(character) && keyring.rosterOf(home.table).seats.has(character);
  return home.table !== table && order > home.since && !isAnothers;
}

/** Whether this phone has taken a character elsewhere since it was given a seat. */
export function hasGone(keyring: Keyring, { table, body: { character, since } }: Stated<'seat'>): boolean {
  const home = keyring.homeOf(character);
  return home !== undefined && home.table !== table && home.since > since;
}

/** Anyone can name an id. So only a thread of which this phone knows nothing is taken on another's word. */
function isUnknown(keyring: Keyring, { held }: Facts, table: string, character: string): boolean {
  return (
    !held.has(character) && keyring.of(character).length === 0 && !keyring.has(keyOf(table, 'forgotten', character))
  );
}

/** The seats whose characters this phone is entitled to read. */
export function seatsFor(keyring: Keyring, table: string, { me, isGamemaster }: Role): Stated<'seat'>[] {
  return [...keyring.rosterOf(table).seats.values()].filter(({ body }) => isGamemaster || body.player === me);
}

export const accepted = ({ character, player, secret, since }: Offer): Intent => ({
  type: 'seat',
  character,
  player,
  secret,
  since,
});

function reseating(keyring: Keyring, seat: Stated<'seat'>): Intent[] {
  const [roster, { character, player, since }] = [keyring.rosterOf(seat.table), seat.body];
  const isGone =
    keyring.has(keyOf(seat.table, 'released', seat.id)) ||
    roster.removals.get(player ?? '')?.body.hasLeft ||
    ((player ?? roster.gamemaster) === roster.gamemaster && hasGone(keyring, seat));
  if (isGone) return [{ type: 'unseat', character }];
  return roster.isSound(seat)
    ? []
    : [seating(character, player && roster.members.has(player) ? player : undefined, since)];
}

/** The offers that need nobody's word: a new character from its maker, and one that comes back with its last player. */
async function plainOffers(keyring: Keyring, facts: Facts, table: string): Promise<Offer[]> {
  const [roster, plain] = [keyring.rosterOf(table), [] as Offer[]];
  for (const offer of keyring.offersAt(table)) {
    const { character, player } = offer;
    if (roster.seats.has(character) || keyring.isDeclined(table, offer)) continue;
    const isBack = keyring.homeOf(character)?.table === table && roster.lastSeatOf(character)?.body.player === player;
    if (isBack || (isUnknown(keyring, facts, table, character) && (await isEntitled(table, offer)))) plain.push(offer);
  }
  return plain.filter((one) => plain.every((other) => other === one || other.character !== one.character));
}

async function gamemastersDuties(keyring: Keyring, facts: Facts, table: string): Promise<Intent[]> {
  const roster = keyring.rosterOf(table);
  const leavers = [...roster.members.keys()].filter((member) => keyring.hasLeft(table, member));
  if (leavers.length > 0) return leavers.map((member) => ({ type: 'remove', member, hasLeft: true }));

  return [
    ...(roster.tableSecret ? [] : [(secret: string) => ({ type: 'rotate', secret }) as const]),
    ...[...roster.seats.values()].flatMap((seat) => reseating(keyring, seat)),
    ...(await plainOffers(keyring, facts, table)).map(accepted),
  ];
}

/** An offer is made again if it lapsed with the gamemaster it was made to, or crossed with the character's leaving. */
async function playersDuties(keyring: Keyring, table: string, { me }: Role): Promise<Key[]> {
  const [roster, offers] = [keyring.rosterOf(table), keyring.offersAt(table)];
  const since = (character: string): number => keyring.homeOf(character)?.since ?? 0;
  const unseated = keyring
    .sharedWith(table)
    .filter((character) => !offers.some((each) => each.character === character && each.player === me))
    .filter(
      (character) =>
        !roster.seats.has(character) && since(character) > (roster.lastSeatOf(character)?.body.since ?? -1),
    );
  return (
    await Promise.all(unseated.map((character) => offer(keyring, table, me, character, since(character))))
  ).flat();
}

async function dutiesAt(keyring: Keyring, facts: Facts, table: string): Promise<Key[]> {
  const role = keyring.roleAt(table);
  if (!role?.isMember) return signed(keyring, table, migration(keyring, table, facts.namesAt(table)));
  const fresh = seatsFor(keyring, table, role).filter(({ body }) => isUnknown(keyring, facts, table, body.character));
  if (fresh.length > 0)
    return fresh.map(({ body: { character, since } }) => keyring.moveHome(character, { table, since }));
  return role.isGamemaster
    ? signed(keyring, table, await gamemastersDuties(keyring, facts, table))
    : playersDuties(keyring, table, role);
}

/** The next keys that this phone must add. They follow from those it has, so a crash loses no duty. */
export async function dutiesOf(keyring: Keyring, facts: Facts): Promise<Key[]> {
  const moved = facts.sittings.find((sitting) => hasMoved(keyring, sitting));
  if (moved) return arrival(keyring, moved);
  for (const table of keyring.sharedTables) {
    const keys = await dutiesAt(keyring, facts, table);
    if (keys.length > 0) return keys;
  }
  return [];
}
