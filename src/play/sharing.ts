import pLimit from 'p-limit';
import { PlayError } from '#engine/errors.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { momentOf } from '#engine/table.ts';
import { changeTable, destinationOf, goByName } from '#games/common/character-commands.ts';
import { newId } from '#log/id.ts';
import { accepting, type Invitation } from '#sync/invitation.ts';
import { Replicator } from '#sync/replicator.ts';
import { accepted, arrival } from '#sync/roster/duties.ts';
import { Keyring, type Knock, keyOf, type Offer, type Role } from '#sync/roster/keyring.ts';
import { memberOf, newIdentity } from '#sync/roster/member.ts';
import type { Roster } from '#sync/roster/roster.ts';
import { type Intent, issue, seating, signed } from '#sync/roster/signing.ts';
import { announcements } from './announcements.ts';
import type { Library } from './library.ts';
import { playScript } from './script.ts';
import { undoTimeAway } from './time-away.ts';

export interface RelaySetting {
  /** Empty for a table that syncs only by QR code and file. */
  readonly url: string;
  readonly code: string;
}

/** Long enough for one sent after a game session to be used at the next. */
const INVITATION_MS = 8 * 24 * 3600 * 1000;

// Every thread that syncs costs each connection a message, and a campaign leaves hundreds of these behind.
const FIGHTS_SYNCED = 20;
const CLEARED_FOES_SYNCED = 60;

function dormantFoes({ characters }: Library): string[] {
  const cleared = [...characters.values()].filter(
    ({ state }) => state.archived && state.isExtra && state.role === 'foe',
  );
  return cleared
    .sort((a, b) => b.order - a.order)
    .slice(CLEARED_FOES_SYNCED)
    .map(({ id }) => id);
}

/** What people do about who sits at a shared table. The roster changes first, and the table's thread then says so. */
export class Sharing {
  readonly replicator: Replicator;
  readonly #library: Library;
  readonly #inTurn = pLimit(1);

  constructor(library: Library, now: () => number = Date.now) {
    this.#library = library;
    this.replicator = new Replicator({
      now,
      store: library.store,
      onProgress: library.loader.onProgress,
      merge: (commits, keys) => library.merge(commits, keys),
      subscribe: (listener) => library.subscribe(listener),
      summaryOf: (thread) => library.summaryOf(thread),
      namesAt: (table) => library.tables.get(table)?.state.members,
      fightsAt: (table) => library.fightsAt(table).slice(-FIGHTS_SYNCED),
      dormant: () => dormantFoes(library),
      sittings: () =>
        [...library.characters.values()]
          .filter(({ state }) => library.tables.has(state.table))
          .map(({ id, state, order }) => ({ character: id, table: state.table, order })),
    });
    this.replicator.subscribe(() => this.#inTurn.pendingCount === 0 && void this.#announce());
  }

  /** Resolves once the keys, and what the tables' threads say of them, have caught up with the log. */
  async catchUp(): Promise<void> {
    await this.replicator.catchUp();
    await this.#inTurn(() => undefined);
  }

  roleAt(table: string): Role | undefined {
    return this.replicator.keyring.roleAt(table);
  }

  rosterOf(table: string): Roster {
    return this.replicator.keyring.rosterOf(table);
  }

  /** Opens a private table to other phones, with this one as its gamemaster. */
  async host(table: string, name: string, relay: RelaySetting): Promise<void> {
    await this.replicator.keep(async (keyring, { sittings }) => {
      if (keyring.roleAt(table)?.isMember) return [];
      const identity = await newIdentity();
      const own = [keyring.next(table, 'identity', identity), keyring.next(table, 'gamemaster', memberOf(identity))];
      const sitters = sittings.filter((sitting) => sitting.table === table);
      const founding = await signed(new Keyring([...keyring.keys, ...own]), table, [
        { type: 'admit', member: memberOf(identity), name },
        { type: 'relay', ...relay, at: this.replicator.now() },
        ...sitters.map(({ character, order }) => seating(character, undefined, order)),
      ]);
      return [
        ...own,
        ...founding,
        ...sitters.map(({ character, order }) => keyring.moveHome(character, { table, since: order })),
      ];
    });
    await this.catchUp();
  }

  setRelay(table: string, relay: RelaySetting): Promise<void> {
    return this.#state(table, () => [{ type: 'relay', ...relay, at: this.replicator.now() }]);
  }

  /** Opens the door to one person, and gives the invitation's hash. */
  async invite(table: string): Promise<string> {
    const [secret, key] = await issue(table);
    await this.replicator.keep(() => [key]);
    await this.#state(table, () => [{ type: 'invite', secret, expires: this.replicator.now() + INVITATION_MS }]);
    return secret;
  }

  withdraw(table: string, invitation: string): Promise<void> {
    return this.#state(table, () => [{ type: 'withdraw', invitation }]);
  }

  /** Knocks at a table. Nothing of it arrives until the gamemaster's phone has let this one in. */
  async accept(invitation: Invitation, name: string): Promise<void> {
    const isComingBack = this.roleAt(invitation.table)?.isRemoved;
    await this.replicator.keep((keyring, facts) => accepting(keyring, facts, invitation, name, this.replicator.now()));
    if (isComingBack) await undoTimeAway(this.#library, invitation.table);
  }

  knocksAt(table: string): Knock[] {
    return this.roleAt(table)?.isGamemaster ? this.replicator.keyring.knocksAt(table, this.replicator.now()) : [];
  }

  /** Lets someone in, if they have knocked with an invitation that is still good. */
  admit(table: string, member: string): Promise<void> {
    return this.#state(table, () =>
      this.knocksAt(table)
        .filter((knock) => knock.member === member)
        .slice(0, 1)
        .map((knock) => ({ type: 'admit', ...knock })),
    );
  }

  /** Shares a character with a table's gamemaster, and moves it there unless the table has it already. */
  async bring(character: string, table: string, isNamed?: boolean): Promise<void> {
    const [role, seat] = [this.roleAt(table), this.rosterOf(table).seats.get(character)?.body];
    if (!seat || !(role?.isGamemaster || seat.player === role?.me))
      await playScript(this.#library, character, changeTable, destinationOf(this.#library.tableOf(table)));
    if (isNamed !== undefined) await playScript(this.#library, character, goByName, { isNamed });
    const order = this.#library.find(character)?.order ?? 0;
    await this.replicator.keep((keyring) =>
      keyring.sharedWith(table).includes(character) ? [] : arrival(keyring, { character, table, order }),
    );
    await this.catchUp();
  }

  /** Gives a character to a player, or back to the gamemaster. Whoever had it reads nothing new. */
  async hand(character: string, member: string, isNamed?: boolean): Promise<void> {
    if (isNamed) await playScript(this.#library, character, goByName, { isNamed });
    const { order, state } = this.#library.character(character);
    return this.#state(state.table, ({ gamemaster }) => [
      seating(character, member === gamemaster ? undefined : member, order),
    ]);
  }

  /** Gives a player a character that they asked for, though this phone knew it from elsewhere. */
  async grant(table: string, offer: Offer): Promise<void> {
    await this.#state(table, () => [accepted(offer)]);
    await this.bring(offer.character, table);
  }

  decline(table: string, { secret }: Offer): Promise<void> {
    return this.#state(table, () => [{ type: 'decline', secret }]);
  }

  remove(table: string, member: string): Promise<void> {
    return this.#state(table, ({ gamemaster }) => (member === gamemaster ? [] : [{ type: 'remove', member }]));
  }

  handOver(table: string, member: string): Promise<void> {
    return this.#state(table, ({ members }) => (members.has(member) ? [{ type: 'hand-over', member }] : []));
  }

  /** From now on, this phone sends only the news that it has left. */
  leave(table: string): Promise<void> {
    return this.replicator.keep((keyring) => [keyOf(table, 'removed', keyring.roleAt(table)?.me ?? '')]);
  }

  async #state(table: string, intents: (roster: Roster) => readonly Intent[]): Promise<void> {
    await this.replicator.keep((keyring) => {
      if (!keyring.roleAt(table)?.isGamemaster)
        throw new PlayError(`Only the ${gamemasterOf(this.#library.gameAt(table))}’s phone can do that.`);
      return signed(keyring, table, intents(keyring.rosterOf(table)));
    });
    await this.catchUp();
  }

  #announce(): Promise<void> {
    const announcing = this.#inTurn(async () => {
      for (const table of this.replicator.keyring.sharedTables) {
        const thread = this.roleAt(table)?.isGamemaster ? this.#library.tables.get(table) : undefined;
        const events = thread ? announcements(this.rosterOf(table), thread.state) : [];
        // These belong to no run: Undo could take back the words, but not the keys.
        if (thread && events.length > 0)
          await this.#library.write([
            { id: newId(), thread: table, when: momentOf(thread.state), step: { title: 'Who is here' }, events },
          ]);
      }
    });
    // What could not be written now is derived again at the next change.
    return announcing.catch(() => undefined);
  }
}
