import type { Body, Stated, Statement } from './statement.ts';
import { isGenuine } from './statement.ts';

const inOrder = (a: Statement, b: Statement): number => a.n - b.n || (a.id < b.id ? -1 : 1);

const is =
  <Type extends Body['type']>(type: Type) =>
  (statement: Statement): statement is Stated<Type> =>
    statement.body?.type === type;

/** Who sits at a table, and under which secrets. It depends only on the founder and on the set of statements. */
export class Roster {
  readonly founder: string;
  readonly gamemaster: string;
  readonly term: string;
  /** The statements that count, in order. A gamemaster's count only as far as their hand-over had seen them. */
  readonly statements: readonly Statement[];
  /** The people at the table now, with their names. */
  readonly members = new Map<string, string>();
  readonly removals = new Map<string, Stated<'remove'>>();
  /** The characters at the table now. */
  readonly seats = new Map<string, Stated<'seat'>>();
  readonly #held: ReadonlyMap<string, Statement>;
  readonly #gamemasters = new Map<string, string>();

  constructor(founder: string, statements: readonly Statement[]) {
    const held = statements.toSorted(inOrder);
    this.#held = new Map(held.map((statement) => [statement.id, statement]));
    [this.founder, this.gamemaster, this.term] = [founder, founder, founder.slice(0, 22)];
    this.#gamemasters.set(this.term, founder);
    for (const { id, term, body } of held.filter(is('hand-over'))) {
      if (term !== this.term) continue;
      [this.gamemaster, this.term] = [body.member, id];
      this.#gamemasters.set(id, body.member);
    }
    const earlier = this.leadingTo(this.term);
    this.statements = [...this.#held.values()].filter((each) => each.term === this.term || earlier.has(each));

    for (const removal of this.every('remove'))
      if (!this.removals.has(removal.body.member)) this.removals.set(removal.body.member, removal);
    for (const { body } of this.every('admit'))
      if (!this.removals.has(body.member)) this.members.set(body.member, body.name);
    for (const statement of this.statements) {
      if (is('seat')(statement)) this.seats.set(statement.body.character, statement);
      if (is('unseat')(statement)) this.seats.delete(statement.body.character);
    }
  }

  every<Type extends Body['type']>(type: Type): Stated<Type>[] {
    return this.statements.filter(is(type));
  }

  /** The number of the latest statement. */
  get n(): number {
    return this.statements.at(-1)?.n ?? 0;
  }

  /** The statements that no other follows. */
  get heads(): string[] {
    const followed = new Set(this.statements.flatMap(({ after }) => after));
    return this.statements.map(({ id }) => id).filter((id) => !followed.has(id));
  }

  /** Everyone who was ever let in, even by a statement that does not count. */
  get everAdmitted(): string[] {
    return [...this.#held.values()].filter(is('admit')).map(({ body }) => body.member);
  }

  has(id: string): boolean {
    return this.#held.has(id);
  }

  with(statement: Statement): Roster {
    return new Roster(this.founder, [...this.#held.values(), statement]);
  }

  /** A statement, and all that its maker had seen. */
  leadingTo(id: string): Set<Statement> {
    const found = new Set([this.#held.get(id) ?? []].flat());
    for (const { after } of found)
      for (const earlier of after.flatMap((each) => this.#held.get(each) ?? [])) found.add(earlier);
    return found;
  }

  gamemasterOf({ term }: Statement): string | undefined {
    return this.#gamemasters.get(term);
  }

  hasLed(member: string): boolean {
    return [...this.#gamemasters.values()].includes(member);
  }

  /** The hash of the table's secret, unless someone who is no longer a member may hold it. */
  get tableSecret(): string | undefined {
    const rotation = this.every('rotate').at(-1);
    if (rotation?.term !== this.term) return undefined;
    const known = this.leadingTo(rotation.id);
    return [...this.removals.values()].every((removal) => known.has(removal)) ? rotation.body.secret : undefined;
  }

  /** Whether only a seat's player and today's gamemaster can hold its secret. */
  isSound({ term, body: { player } }: Stated<'seat'>): boolean {
    return term === this.term && (!player || this.members.has(player));
  }

  /** A character's latest seat, even if it has left since. */
  lastSeatOf(character: string): Stated<'seat'> | undefined {
    return this.every('seat').findLast(({ body }) => body.character === character);
  }

  /** The seats under which the former gamemaster may still hold play that the new one lacks. */
  get inheritedSeats(): Stated<'seat'>[] {
    const earlier = this.every('seat').filter(({ term }) => term !== this.term);
    return [...new Map(earlier.map((seat) => [seat.body.character, seat])).values()].filter(
      (seat) =>
        this.seats.has(seat.body.character) &&
        [this.gamemasterOf(seat), seat.body.player].every((holder) => !holder || this.members.has(holder)),
    );
  }

  /** This gamemaster's invitations that have not expired, used or not. */
  invitationsAt(now: number): Stated<'invite'>[] {
    return this.every('invite').filter(({ term, body }) => term === this.term && now < body.expires);
  }

  /** What closed an invitation, if anything has. */
  closingOf(invitation: string): Stated<'admit'> | Stated<'withdraw'> | undefined {
    return [...this.every('admit'), ...this.every('withdraw')].find(({ body }) => body.invitation === invitation);
  }

  /** The hashes of the secrets that a member is owed. */
  secretsFor(member: string): string[] {
    if (!this.members.has(member)) return [];
    const isGamemaster = member === this.gamemaster;
    const seats = [...this.seats.values()].filter(({ body }) => isGamemaster || body.player === member);
    const more = isGamemaster
      ? [...this.inheritedSeats, ...this.every('invite').filter(({ term }) => term === this.term)]
      : [];
    return [...new Set([this.tableSecret ?? [], [...seats, ...more].map(({ body }) => body.secret)].flat())];
  }

  /** Takes in those statements that are the gamemaster's own, and whose past is here too. */
  async accepting(table: string, offered: readonly Statement[]): Promise<Roster> {
    let roster: Roster = this;
    for (const statement of offered.toSorted(inOrder)) {
      const isNext =
        statement.table === table && statement.term === roster.term && statement.after.every((id) => roster.has(id));
      if (isNext && !roster.has(statement.id) && (await isGenuine(statement, roster.gamemaster)))
        roster = roster.with(statement);
    }
    return roster;
  }
}
