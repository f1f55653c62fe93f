import { PlayError } from '#engine/errors.ts';
import type { SharedEvent } from '#engine/shared-table.ts';
import { momentOf } from '#engine/table.ts';
import { changeTable, destinationOf } from '#games/common/character-commands.ts';
import { newId } from '#log/id.ts';
import { accepting, type Invitation } from '#sync/invitation.ts';
import type { Role, Seat } from '#sync/keyring.ts';
import { memberOf, newIdentity } from '#sync/member.ts';
import { Replicator } from '#sync/replicator.ts';
import type { Library } from './library.ts';
import { playScript } from './script.ts';

export interface RelaySetting {
  /** Empty for a table that syncs only by QR code and file. */
  readonly url: string;
  readonly code: string;
}

/** Who sits at which shared table. Keys change first; the table's thread then says so, for the screen. */
export class Sharing {
  readonly replicator: Replicator;
  readonly #library: Library;
  #announcing: Promise<void> | undefined;

  constructor(library: Library) {
    this.#library = library;
    this.replicator = new Replicator({
      store: library.store,
      onProgress: library.loader.onProgress,
      merge: (commits, keys) => library.merge(commits, keys),
      subscribe: (listener) => library.subscribe(listener),
      membersOf: (table) => [...(library.tables.get(table)?.state.members.keys() ?? [])],
      sittings: () =>
        [...library.characters.values()]
          .filter(({ state }) => library.tables.has(state.table))
          .map(({ id, state, order }) => ({ character: id, table: state.table, order })),
    });
    this.replicator.subscribe(() => this.#follow());
  }

  /** Resolves once the keys, and what the tables' threads say of them, have caught up with the log. */
  async catchUp(): Promise<void> {
    await this.replicator.catchUp();
    await this.#announcing;
  }

  roleAt(table: string): Role | undefined {
    return this.replicator.keyring.roleAt(table);
  }

  /** The people still at a table, by member. */
  membersOf(table: string): [member: string, name: string][] {
    return [...this.#library.tableOf(table).state.members].filter(
      ([member]) => !this.replicator.keyring.isRemoved(table, member),
    );
  }

  /** Opens a private table to other phones, with this one as its gamemaster. */
  async host(table: string, name: string, relay: RelaySetting): Promise<void> {
    const { keyring } = this.replicator;
    const identity = await newIdentity();
    await this.replicator.keep([
      keyring.next(table, 'identity', identity),
      keyring.next(table, 'gamemaster', memberOf(identity)),
    ]);
    await this.setRelay(table, relay);
    await this.introduce(table, name);
  }

  async setRelay(table: string, { url, code }: RelaySetting): Promise<void> {
    const { keyring } = this.replicator;
    await this.replicator.keep([keyring.next(table, 'relay', url), keyring.next(table, 'relay-code', code)]);
  }

  /** Takes an invitation's keys. The table itself arrives with the first sync, and `introduce` follows. */
  async accept(invitation: Invitation): Promise<void> {
    await this.replicator.catchUp();
    await this.replicator.keep(await accepting(this.replicator.keyring, invitation));
  }

  introduce(table: string, name: string): Promise<void> {
    return this.#say(table, [{ type: 'table.member-joined', member: this.#role(table).me, name }]);
  }

  /** Moving a character to a shared table is what seals it to that table's gamemaster. */
  async bring(character: string, table: string): Promise<void> {
    await playScript(this.#library, character, changeTable, destinationOf(this.#library.tableOf(table)));
    await this.catchUp();
  }

  /** Gives a character to a player, or back to the gamemaster. Whoever had it reads nothing new. */
  async hand(character: string, member: string): Promise<void> {
    const seat = this.replicator.keyring.seatOf(character) as Seat;
    const { me } = this.#leading(seat.table);
    await this.replicator.keep(
      this.replicator.keyring.reseat(character, { ...seat, player: member === me ? undefined : member }),
    );
    await this.#say(seat.table, [{ type: 'table.character-seated', character, ...this.#person(seat.table, member) }]);
  }

  async remove(table: string, member: string): Promise<void> {
    this.#leading(table);
    await this.replicator.keep(
      this.replicator.keyring.remove(
        table,
        member,
        this.membersOf(table).map(([each]) => each),
      ),
    );
    await this.#say(table, [{ type: 'table.member-removed', ...this.#person(table, member) }]);
  }

  async handOver(table: string, member: string): Promise<void> {
    this.#leading(table);
    await this.replicator.keep([this.replicator.keyring.next(table, 'gamemaster', member)]);
    await this.#say(table, [{ type: 'table.handed-over', ...this.#person(table, member) }]);
  }

  /** Stops syncing a table. If no character here has ever sat at it, it is forgotten altogether. */
  async leave(table: string): Promise<void> {
    const isNeeded = [...this.#library.characters.values()].some(({ state }) => state.tables.has(table));
    if (isNeeded) await this.replicator.keep([this.replicator.keyring.next(table, 'removed', this.#role(table).me)]);
    else await this.#library.forget([table]);
  }

  #role(table: string): Role {
    const role = this.roleAt(table);
    if (!role) throw new PlayError('This table is not shared.');
    return role;
  }

  #leading(table: string): Role {
    const role = this.#role(table);
    if (!role.isGamemaster) throw new PlayError('Only the gamemaster’s phone can do that.');
    return role;
  }

  #person(table: string, member: string): { member: string; name: string } {
    return { member, name: this.#library.tableOf(table).state.members.get(member) ?? '' };
  }

  // These belong to no run: Undo could take back the words, but not the keys.
  #say(table: string, events: SharedEvent[]): Promise<void> {
    const when = momentOf(this.#library.tableOf(table).state);
    return this.#library.write([{ id: newId(), thread: table, when, step: { title: 'The company' }, events }]);
  }

  #follow(): void {
    if (this.#announcing) return;
    // What could not be written now is derived again at the next change.
    this.#announcing = this.#announceSeats()
      .catch(() => undefined)
      .finally(() => {
        this.#announcing = undefined;
      });
  }

  async #announceSeats(): Promise<void> {
    for (const table of this.replicator.keyring.sharedTables) {
      const [{ keyring }, thread] = [this.replicator, this.#library.tables.get(table)];
      const role = keyring.roleAt(table);
      if (!role || role.isRemoved || !thread?.state.members.has(role.me)) continue;
      const { players } = thread.state;
      const arrived = keyring
        .seatedAt(table)
        .filter((each) => keyring.seatOf(each)?.player === role.me && !players.has(each));
      const left = [...players].filter(
        ([each, player]) => player === role.me && (keyring.seatOf(each)?.table ?? table) !== table,
      );
      const events = [
        ...arrived.map(
          (character): SharedEvent => ({ type: 'table.character-seated', character, ...this.#person(table, role.me) }),
        ),
        ...left.map(([character]): SharedEvent => ({ type: 'table.character-left', character })),
      ];
      if (events.length > 0) await this.#say(table, events);
    }
  }
}
