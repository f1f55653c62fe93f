/** A failure whose message is written for the player. Nothing was written to the log. */
export class PlayError extends Error {}

/** An answer that its prompt cannot take. */
export class BadAnswer extends PlayError {}
