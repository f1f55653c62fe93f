import type { Character } from './character.ts';
import type { Table } from './table.ts';

/** Green is for a player to choose: unasked, it would make "dying" look like good news. */
const GIVEN_COLOURS = ['crimson', 'rust', 'ochre', 'sea', 'indigo', 'violet', 'rose'] as const;

export const COLOURS = [...GIVEN_COLOURS, 'teal', 'moss', 'iron'] as const;

export type Colour = (typeof COLOURS)[number];

/** Something that a game knows its characters by. */
interface Trait {
  readonly label: string;
  /** What the sheet offers. The first leads until the player picks. */
  of(sheet: Character): readonly string[];
}

/** How a game tells its characters apart at a glance. */
export interface Identifying {
  /** A few words under the name, such as a cult. */
  readonly calling: Trait;
  /** A sign, such as a Rune. Its path is on a 24-unit grid. */
  readonly emblem?: Trait & { pathOf(name: string): string };
  /** How a character's story has ended, if it has, as it is said after their name. */
  endOf(sheet: Character, table: Table): string | undefined;
}

export interface Identity {
  readonly name: string;
  readonly colour: Colour;
  readonly calling?: string;
  /** The path of its emblem. */
  readonly sign?: string;
  readonly portrait?: string;
  readonly hasEnded: boolean;
}

/** Neighbours in the list look alike, and so do its two ends, but for ochre and sea. */
function areAlike(one: Colour, other: Colour): boolean {
  const apart = Math.abs(COLOURS.indexOf(one) - COLOURS.indexOf(other));
  return apart === GIVEN_COLOURS.length - 1 || (apart <= 1 && [one, other].sort().join() !== 'ochre,sea');
}

/** It comes from the id, so that a new name keeps it. If someone earlier in the party has its like, another is given. */
function givenColour(id: string, party: readonly string[]): Colour {
  const taken: Colour[] = [];
  for (const each of [...party.slice(0, Math.max(0, party.indexOf(id))), id]) {
    if (taken.length === GIVEN_COLOURS.length) taken.length = 0;
    const place = [...each].reduce((total, letter) => total + letter.charCodeAt(0), 0) % GIVEN_COLOURS.length;
    const free = [...GIVEN_COLOURS.slice(place), ...GIVEN_COLOURS].filter((colour) => !taken.includes(colour));
    taken.push(free.find((colour) => !taken.some((other) => areAlike(colour, other))) ?? (free[0] as Colour));
  }
  return taken.at(-1) as Colour;
}

/** What the player chose, and for the rest what the sheet suggests. */
export function identityOf(
  game: Identifying | undefined,
  id: string,
  sheet: Character,
  table: Table,
  party: readonly string[] = [],
): Identity {
  const { colour, calling, emblem } = sheet.look ?? {};
  const emblems = game?.emblem?.of(sheet) ?? [];
  const leading = emblems.find((each) => each === emblem) ?? emblems[0];
  return {
    name: sheet.name,
    colour: COLOURS.find((each) => each === colour) ?? (sheet.role === 'party' ? givenColour(id, party) : 'iron'),
    calling: calling || game?.calling.of(sheet)[0],
    sign: leading && game?.emblem?.pathOf(leading),
    portrait: sheet.portrait,
    hasEnded: game?.endOf(sheet, table) !== undefined,
  };
}
