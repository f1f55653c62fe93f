/** A failure whose message is written for the player. */
export class SyncError extends Error {}
