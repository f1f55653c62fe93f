import * as v from 'valibot';
import { type Key, newSecret } from '#log/keys.ts';
import { memberOf } from './member.ts';

/**
 * On a table: `identity` is this person's private key there, `gamemaster` the member they trust, `reader` a member
 * who may have that generation of the secret, and `removed` one who may not. On a character: `seat` says for whom that
 * generation of the secret was issued.
 */
export type Kind = 'secret' | 'identity' | 'gamemaster' | 'reader' | 'removed' | 'relay' | 'relay-code' | 'seat';

const seatSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    table: v.string(),
    /** Missing for the gamemaster's own characters. */
    player: v.optional(v.string()),
    gamemaster: v.optional(v.string()),
    /** The order time that the character's thread had reached. */
    since: v.number(),
  }),
);

export type Seat = v.InferOutput<typeof seatSchema>;

/** This person's place at a shared table. */
export interface Role {
  readonly identity: string;
  readonly me: string;
  readonly gamemaster: string;
  readonly isGamemaster: boolean;
  readonly isRemoved: boolean;
}

/** The highest generation first. Phones that issue the same generation at once all settle on the greater value. */
const newestFirst = (a: Key, b: Key): number => b.generation - a.generation || (a.value < b.value ? 1 : -1);

/** Reads a set of keys. */
export class Keyring {
  readonly keys: readonly Key[];
  readonly #byThread = new Map<string, Key[]>();

  constructor(keys: readonly Key[]) {
    this.keys = keys.toSorted(newestFirst);
    for (const key of this.keys) this.#byThread.set(key.thread, [...this.of(key.thread), key]);
  }

  of(thread: string, kind?: Kind): Key[] {
    return (this.#byThread.get(thread) ?? []).filter((key) => !kind || key.kind === kind);
  }

  current(thread: string, kind: Kind): Key | undefined {
    return this.of(thread, kind)[0];
  }

  has({ thread, kind, generation, value }: Key): boolean {
    return this.of(thread).some((key) => key.kind === kind && key.generation === generation && key.value === value);
  }

  /** A key that will take the current one's place. */
  next(thread: string, kind: Kind, value: string): Key {
    return { thread, kind, generation: (this.current(thread, kind)?.generation ?? -1) + 1, value };
  }

  get sharedTables(): string[] {
    return [...this.#byThread.keys()].filter((thread) => this.roleAt(thread));
  }

  roleAt(table: string): Role | undefined {
    const [identity, gamemaster] = [this.current(table, 'identity')?.value, this.current(table, 'gamemaster')?.value];
    if (!identity || !gamemaster) return undefined;
    const me = memberOf(identity);
    return { identity, me, gamemaster, isGamemaster: me === gamemaster, isRemoved: this.isRemoved(table, me) };
  }

  isRemoved(table: string, member: string | undefined): boolean {
    return this.of(table, 'removed').some(({ value }) => value === member);
  }

  /** A character's seat, at its latest generation or an earlier one. */
  seatOf(character: string, generation?: number): Seat | undefined {
    const key = this.of(character, 'seat').find((each) => generation === undefined || each.generation === generation);
    const parsed = v.safeParse(seatSchema, key?.value);
    return parsed.success ? parsed.output : undefined;
  }

  seatedAt(table: string): string[] {
    return [...this.#byThread.keys()].filter((thread) => this.seatOf(thread)?.table === table);
  }

  /** A new secret for a character, so that nobody outside this seat reads any further. */
  reseat(character: string, seat: Seat): Key[] {
    const secret = this.next(character, 'secret', newSecret(character).value);
    return [secret, { ...secret, kind: 'seat', value: JSON.stringify(seat) }];
  }

  /** A new secret for a table, which all of its members but one will be sent. */
  remove(table: string, removed: string, members: readonly string[]): Key[] {
    const secret = this.next(table, 'secret', newSecret(table).value);
    const readers = members.filter((member) => member !== removed && !this.isRemoved(table, member));
    return [
      secret,
      { ...secret, kind: 'removed', value: removed },
      ...readers.map((value) => ({ ...secret, kind: 'reader', value })),
    ];
  }
}
