import * as v from 'valibot';
import type { Key } from '#log/keys.ts';
import { memberOf } from './member.ts';
import { Roster } from './roster.ts';
import { id, integer, member, parsed, readStatement, shortText } from './statement.ts';

/** docs/format.md says what each holds. */
export type Kind =
  | 'secret'
  | 'deed'
  | 'identity'
  | 'gamemaster'
  | 'statement'
  | 'issued'
  | 'ticket'
  | 'knock'
  | 'shut'
  | 'offer'
  | 'released'
  | 'removed'
  | 'forgotten'
  | 'seat'
  | 'relay'
  | 'relay-code';

const homeSchema = v.object({
  table: v.string(),
  /** The order time that the character's thread had reached. */
  since: v.number(),
  /** It sat here before this phone joined, and its player has not yet chosen to share it. */
  isWithheld: v.optional(v.boolean()),
  /** Only in format 1, where no roster said who played it. */
  player: v.optional(v.string()),
});

/** What an invitation gave this phone. One for a member's own device has no secret. */
export const ticketSchema = v.object({
  secret: v.optional(shortText),
  expires: v.optional(integer),
  gamemaster: member,
  url: shortText,
  code: shortText,
  /** The number that the roster had reached. */
  n: integer,
  name: v.optional(shortText),
});

export const knockSchema = v.object({ invitation: id, member, name: shortText });

/** A player's request that a character be seated under a secret of their making. */
export const offerSchema = v.object({
  character: id,
  player: member,
  secret: id,
  since: integer,
  title: v.optional(v.pipe(v.string(), v.maxLength(300))),
  term: shortText,
  n: integer,
});

/** The one table with which this phone shares a character. No statement can change it. */
export type Home = v.InferOutput<typeof homeSchema>;
export type Ticket = v.InferOutput<typeof ticketSchema>;
export type Knock = v.InferOutput<typeof knockSchema>;
export type Offer = v.InferOutput<typeof offerSchema>;

/** This person's place at a shared table. */
export interface Role {
  readonly identity: string;
  readonly me: string;
  readonly gamemaster: string;
  readonly isGamemaster: boolean;
  /** Let in, and neither removed nor gone. */
  readonly isMember: boolean;
  readonly isRemoved: boolean;
}

export const keyOf = (thread: string, kind: Kind, value: string, generation = 0): Key => ({
  thread,
  kind,
  generation,
  value,
});

/** The highest generation first. Phones that issue the same generation at once all settle on the greater value. */
const newestFirst = (a: Key, b: Key): number => b.generation - a.generation || (a.value < b.value ? 1 : -1);

export function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** Reads a set of keys. */
export class Keyring {
  readonly keys: readonly Key[];
  readonly #byThread = new Map<string, Key[]>();
  readonly #rosters = new Map<string, Roster>();
  readonly #roles = new Map<string, Role | undefined>();
  readonly #homes = new Map<string, Home | undefined>();
  readonly #offers = new Map<string, readonly Offer[]>();

  constructor(keys: readonly Key[]) {
    this.keys = keys.toSorted(newestFirst);
    for (const key of this.keys) if (!this.#byThread.get(key.thread)?.push(key)) this.#byThread.set(key.thread, [key]);
  }

  of(thread: string, kind?: Kind): Key[] {
    return (this.#byThread.get(thread) ?? []).filter((key) => !kind || key.kind === kind);
  }

  current(thread: string, kind: Kind): Key | undefined {
    return this.of(thread, kind)[0];
  }

  has({ thread, kind, value }: Key): boolean {
    return this.of(thread).some((key) => key.kind === kind && key.value === value);
  }

  /** A key that will take the current one's place. */
  next(thread: string, kind: Kind, value: string): Key {
    return keyOf(thread, kind, value, (this.current(thread, kind)?.generation ?? -1) + 1);
  }

  get sharedTables(): string[] {
    return [...this.#byThread.keys()].filter((thread) => this.current(thread, 'identity') && this.roleAt(thread));
  }

  rosterOf(table: string): Roster {
    return remembered(this.#rosters, table, () => {
      const statements = this.of(table, 'statement').flatMap(({ value }) => readStatement(value) ?? []);
      return new Roster(this.current(table, 'gamemaster')?.value ?? '', statements);
    });
  }

  roleAt(table: string): Role | undefined {
    return remembered(this.#roles, table, () => this.#findRole(table));
  }

  #findRole(table: string): Role | undefined {
    const identity = this.current(table, 'identity')?.value;
    if (!identity || !this.current(table, 'gamemaster')) return undefined;
    const [me, roster, ticket] = [memberOf(identity), this.rosterOf(table), this.ticketAt(table)];
    const gamemaster = ticket && !roster.members.has(me) ? ticket.gamemaster : roster.gamemaster;
    const isRemoved = roster.removals.has(me) || this.hasLeft(table, me);
    const isMember = roster.members.has(me) && !isRemoved;
    return { identity, me, gamemaster, isGamemaster: isMember && me === roster.gamemaster, isMember, isRemoved };
  }

  /** Whether a member has said that they are leaving. The roster may not know yet. */
  hasLeft(table: string, member: string): boolean {
    return this.has(keyOf(table, 'removed', member));
  }

  ticketAt(table: string): Ticket | undefined {
    const ticket = this.current(table, 'ticket');
    return ticket && parsed(ticketSchema, ticket.value);
  }

  /** The secret of a table's that has this hash. */
  secretOf(table: string, hash: string | undefined): string | undefined {
    return this.of(table, 'issued')
      .find(({ value }) => value.startsWith(`${hash} `))
      ?.value.split(' ')[1];
  }

  homeOf(character: string): Home | undefined {
    return remembered(this.#homes, character, () => parsed(homeSchema, this.current(character, 'seat')?.value));
  }

  moveHome(character: string, home: Home): Key {
    return this.next(character, 'seat', JSON.stringify(home));
  }

  /** The characters that this phone shares with a table. */
  sharedWith(table: string): string[] {
    return [...this.#byThread.keys()].filter((thread) => {
      const home = this.homeOf(thread);
      return home?.table === table && !home.isWithheld;
    });
  }

  /** Those who wait to be let in by an invitation that is still good. */
  knocksAt(table: string, now: number): Knock[] {
    const roster = this.rosterOf(table);
    const open = roster
      .invitationsAt(now)
      .map(({ body }) => body.secret)
      .filter((each) => !roster.closingOf(each));
    return this.of(table, 'knock')
      .flatMap(({ value }) => parsed(knockSchema, value) ?? [])
      .filter(({ invitation, member }) => open.includes(invitation) && !roster.everAdmitted.includes(member));
  }

  /** The offers that the roster has not granted, the latest of each player for each character. */
  offersAt(table: string): readonly Offer[] {
    return remembered(this.#offers, table, () => this.#findOffers(table));
  }

  #findOffers(table: string): Offer[] {
    const roster = this.rosterOf(table);
    const seats = roster.every('seat');
    const isOpen = ({ character, player, secret, term, n }: Offer): boolean =>
      term === roster.term &&
      roster.members.has(player) &&
      !seats.some(
        (seat) =>
          seat.body.secret === secret ||
          (seat.n > n && seat.body.character === character && seat.body.player === player),
      );
    const offers = this.of(table, 'offer')
      .flatMap(({ value }) => parsed(offerSchema, value) ?? [])
      .filter(isOpen);
    return [...new Map(offers.reverse().map((offer) => [offer.character + offer.player, offer])).values()];
  }

  isDeclined(table: string, { secret }: Offer): boolean {
    return this.rosterOf(table)
      .every('decline')
      .some(({ body }) => body.secret === secret);
  }

  /** Whether a character is played on this phone: by its player, or as the gamemaster's own. */
  plays(character: string): boolean {
    const home = this.homeOf(character);
    const role = home && !home.isWithheld ? this.roleAt(home.table) : undefined;
    if (!home || !role?.isMember) return true;
    const roster = this.rosterOf(home.table);
    if (this.offersAt(home.table).some((offer) => offer.character === character && offer.player === role.me))
      return true;
    const seat = roster.seats.get(character);
    return seat ? (seat.body.player ?? roster.gamemaster) === role.me : !roster.lastSeatOf(character);
  }

  /** Whether the copy of a character here gets nothing new, since it went to another player or left the table. */
  isHandedOver(character: string): boolean {
    const table = this.homeOf(character)?.table ?? '';
    return !this.plays(character) && !(this.roleAt(table)?.isGamemaster && this.rosterOf(table).seats.has(character));
  }
}
