/** Something that happened. Only a game knows what its types mean. */
export interface LogEvent {
  readonly type: string;
}

/** Where a table stands in game time. */
export interface Moment {
  readonly day: number;
  readonly scene: number;
  readonly session: number;
}

/** How one kind of thread turns into state. */
export interface Fold<State, Event extends LogEvent> {
  readonly initial: State;
  /** The event as this version understands it, or nothing if it does not. */
  read(raw: unknown): Event | undefined;
  /** Whether a type's events, if they were ever valid, come out of `read` as they went in. */
  isPlain?(type: string): boolean;
  /** Total and pure: it accepts any event in any state, and never rolls, judges or reads a clock. */
  evolve(state: State, event: Event): State;
}
