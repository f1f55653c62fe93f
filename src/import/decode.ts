import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text, decoded as a browser would: UTF-8, or the UTF-16 that a byte-order mark names. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
