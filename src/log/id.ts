export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** A random 128-bit id, for a thread, a writer, a run or a commit. */
export function newId(): string {
  return randomHex(16);
}
