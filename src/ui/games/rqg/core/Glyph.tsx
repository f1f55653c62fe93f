import type { JSX } from 'solid-js';

/** Our own line drawings, on a 24-unit grid. They are not the published rune shapes. */
const PATHS = new Map([
  ['Darkness', 'M3 8c3 5 6 7 9 7s6-2 9-7M6 12.5 4 16M12 15v4M18 12.5l2 3.5'],
  ['Water', 'M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11ZM9 15c1-1 2-1 3 0s2 1 3 0'],
  ['Earth', 'M2 19 9 6l4 7 3-4 6 10ZM9 6v6'],
  ['Fire', 'M12 3c1 5 6 7 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 1 2 2 2 3 2-1-3-1-6 1-9Z'],
  ['Air', 'M3 9h10a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3M3 17h7'],
  ['Moon', 'M15 3.5A9 9 0 1 0 20.5 15 8 8 0 0 1 15 3.5Z'],
  ['Harmony', 'M9 6a6 6 0 1 0 0 12A6 6 0 0 0 9 6ZM15 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12Z'],
  ['Disorder', 'm14 2-7 9 9 2-6 9M4 17l3-1M17 7l3-2'],
  ['Stasis', 'M4 20h16M6 20v-6h12v6M8 14V9h8v5M10 9V4h4v5'],
  ['Movement', 'm4 5 7 7-7 7M13 5l7 7-7 7'],
  ['Truth', 'M2 12c3-5 6-7 10-7s7 2 10 7c-3 5-6 7-10 7s-7-2-10-7ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z'],
  ['Illusion', 'M3 8c3-2 6-2 9 0 3-2 6-2 9 0 0 9-6 10-9 6-3 4-9 3-9-6ZM7 11h2M15 11h2'],
  ['Fertility', 'M12 21V11M12 14c-5 0-7-3-7-7 5 0 7 3 7 7ZM12 11c0-5 3-7 7-7 0 5-3 7-7 7Z'],
  ['Death', 'M7 21 15 3M15 3c3 1 6 4 6 9-2-3-5-5-8-5'],
  ['Man', 'M12 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM5 21c0-6 3-9 7-9s7 3 7 9'],
  ['Beast', 'M7 4c1 5 0 10-3 15M13 3c1 6 0 12-3 18M19 5c1 5 0 10-3 15'],
  ['Plant', 'M12 21v-5M5 16 12 3l7 13Z'],
  ['Spirit', 'M6 21V10a6 6 0 0 1 12 0v11l-3-3-3 3-3-3ZM10 10v1M14 10v1'],
  ['Light', 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2'],
  ['Luck', 'M5 5h14v14H5ZM9 9h.1M12 12h.1M15 15h.1'],
  ['Fate', 'M12 2v20M12 6c-6 3-6 9 0 12 6-3 6-9 0-12Z'],
  ['Magic', 'M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9Z'],
  ['Mastery', 'M6 21V3M6 4h13l-3 4 3 4H6'],
  ['Undeath', 'M3 6c6 3 12 3 18 0M6 7.5 8 17l2.5-8.7M18 7.5 16 17l-2.5-8.7'],
  [
    'Chaos',
    'M4 9c2-4 5-6 8-6s6 2 8 6c-2 3-5 5-8 5s-6-2-8-5ZM12 6v5M7 13c1 4-4 4-3 8M12 14c-2 3 2 4 0 8M17 13c-1 3 4 3 3 7',
  ],
]);

const UNKNOWN = 'M12 3l8 9-8 9-8-9Z';

export function Glyph(props: { rune: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS.get(props.rune) ?? UNKNOWN} />
    </svg>
  );
}
