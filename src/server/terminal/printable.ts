// A name from a file must not be able to drive the terminal, or to reorder the line that it is on.
const UNSAFE = /[^\P{Cc}\n]|[\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export const printable = (text: string): string => text.replace(UNSAFE, ' ');

/** It parses back to the same data, since what is unsafe is escaped. */
export function printableJson(data: unknown): string {
  return JSON.stringify(data, null, 2).replace(
    UNSAFE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
