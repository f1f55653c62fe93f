/**
 * Our own drawings, not the published rune shapes: solid figures on a 24-unit grid, with holes cut by the even-odd rule,
 * as if stamped from one set of dies.
 */
const GLYPHS = new Map([
  ['Darkness', 'M2 12a10 10 0 0 1 20 0l-3 9-3.5-9L12 23 8.5 12 5 21Z'],
  ['Water', 'M12 1c5 6 8 10 8 14a8 8 0 0 1-16 0c0-4 3-8 8-14ZM7 13v4c4 4 6-3 10 0v-4c-4-3-6 4-10 0Z'],
  ['Earth', 'M12 2l5 9H7ZM5.5 14h13l4 7h-21Z'],
  ['Fire', 'M13 1c0 6 7 8 7 14a8 8 0 0 1-16 0c0-3 1-5 3-7l2 3c0-4 1-7 4-10ZM12 12l-3.5 5 3.5 4 3.5-4Z'],
  ['Air', 'M2 8c7 0 12-2 15-7 3 7-5 11-15 7ZM2 13c8 1 15-1 20-6 1 8-9 11-20 6ZM4 19c5 1 10 1 15-2-1 6-9 7-15 2Z'],
  ['Moon', 'M12 2a10 10 0 1 0 9 14A8.5 8.5 0 0 1 12 2ZM18 4l3 4-3 4-3-4Z'],
  ['Harmony', 'M8 5a7 7 0 1 0 0 14A7 7 0 0 0 8 5ZM16 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14Z'],
  ['Disorder', 'M12 2A9.5 9.5 0 0 0 8 20l4-6-6-3ZM16 4l-5 6 6 3-5 9a9.5 9.5 0 0 0 4-18Z'],
  ['Stasis', 'M2 3h20v5H2ZM4 11h6v10H4ZM14 11h6v10h-6Z'],
  ['Movement', 'M2 3h5l6 9-6 9H2l6-9ZM11 3h5l6 9-6 9h-5l6-9Z'],
  ['Truth', 'M1 12C6 2 18 2 23 12 18 22 6 22 1 12ZM12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10ZM12 10l2 2-2 2-2-2Z'],
  ['Illusion', 'M1 4l11 3 11-3c0 15-6 19-11 13C7 23 1 19 1 4ZM4 9c0 5 3 6 7 4ZM20 9l-7 4c4 2 7 1 7-4Z'],
  ['Fertility', 'M10 22v-7C4 15 1 11 1 5c6 0 10 2 11 7 1-7 5-10 11-10 0 7-3 12-9 13v7Z'],
  ['Death', 'M2 22 6 2c11 0 16 5 16 15-3-6-7-8-13-8L6 22Z'],
  ['Man', 'M12 1a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM2 11h20l-6 5 2 7-6-4-6 4 2-7Z'],
  ['Beast', 'M2 1c1 5 4 6 10 6s9-1 10-6c2 7-1 10-3 11l-4 11H9L5 12C3 11 0 8 2 1ZM7 11l3 6 1-4ZM17 11l-4 2 1 4Z'],
  ['Plant', 'M12 1l7 9h-3l6 8h-8v5h-4v-5H2l6-8H5Z'],
  ['Spirit', 'M4 22V10a8 8 0 0 1 16 0v12l-4-4-4 4-4-4ZM9 7l2.5 4L9 14l-2.5-3ZM15 7l2.5 4-2.5 3-2.5-3Z'],
  ['Light', 'M12 1l3 4h4v4l4 3-4 3v4h-4l-3 4-3-4H5v-4l-4-3 4-3V5h4ZM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z'],
  ['Luck', 'M3 3h18v18H3ZM8 5l3 3-3 3-3-3ZM16 13l3 3-3 3-3-3Z'],
  ['Fate', 'M4 2h16v3l-6 7 6 7v3H4v-3l6-7-6-7ZM8 5l4 5 4-5Z'],
  ['Magic', 'M12 1c1 7 4 10 11 11-7 1-10 4-11 11-1-7-4-10-11-11 7-1 10-4 11-11Z'],
  ['Mastery', 'M3 2h3v20H3ZM9 3h13l-4 5.5 4 5.5H9Z'],
  ['Undeath', 'M2 4c7 3 13 3 20 0l-4 18-3-10H9L6 22Z'],
  [
    'Chaos',
    'M12 6c2-4 6-5 10-3-4 1-5 3-4 6 4 1 6 6 3 11 0-4-2-5-5-3-1 5-6 7-11 5 4-1 5-3 3-6-5 0-8-4-7-9 1 3 3 4 6 3C4 6 6 2 11 1c-2 3-1 5 1 5ZM8 12l4.5-3.5L17 12l-4.5 3.5Z',
  ],
]);

/** For a Rune of the table's own. */
const UNKNOWN = 'M12 1l10 11-10 11L2 12ZM12 8l-4 4 4 4 4-4Z';

export const glyphOf = (rune: string): string => GLYPHS.get(rune) ?? UNKNOWN;
