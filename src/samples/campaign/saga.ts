import type { RqgEvent } from '#games/rqg/core/define.ts';
import { written } from './written.ts';

// The story of the sample campaign. The dice decide how each deed goes, so no note leans on a result.

export const HEROINE = 'Tarkala Reedcutter';
export const TABLE = 'The Heron Ford company';

const LOYALTY = 'Loyalty (Heron Clan)';
const BROTHER = 'Love (Brother)';
const BROOS = 'Hate (Broos)';
const SPEAR = '1H Spear';

const NUMBERS = written({
  scores: { STR: 13, CON: 14, SIZ: 11, DEX: 15, INT: 13, POW: 14, CHA: 16 },
  runes: { Water: 90, Air: 45, Earth: 20, Truth: 80, Illusion: 20, Movement: 70, Stasis: 30 },
  passions: { [LOYALTY]: 85, [BROTHER]: 75, [BROOS]: 60 },
  skills: { [SPEAR]: 60, Boat: 65, Dodge: 40, Meditate: 55, Orate: 35, Scan: 50, Track: 40, 'Worship (Engizi)': 70 },
});

export const FIRST_SHEET: readonly RqgEvent[] = [
  ...NUMBERS,
  { type: 'rqg.move-set', to: '8' },
  { type: 'rqg.cult-set', cult: { name: 'Engizi', rank: 'initiate', runePoints: 3 } },
  { type: 'rqg.weapon-set', weapon: { name: 'Short Spear', skill: SPEAR, damage: '1D6+1', addsBonus: true } },
  { type: 'rqg.spell-set', spell: { name: 'Heal', magic: 'spirit', points: 2 } },
];

export const FEATURES = [
  'Her shadow lags half a step behind her.',
  'Still water will not show her face.',
  'A row of small teeth grows in her left palm.',
];

/** An ability to roll, or something larger. */
export type Deed =
  | string
  | { readonly gains: number }
  | { readonly taboo: string; readonly gravity: number }
  | { readonly inspiredBy: string; readonly chaotic?: boolean }
  | { readonly helped: string; readonly chance: number }
  | { readonly mistaken: string }
  | { readonly corrects: string; readonly to: number }
  | { readonly atones: true };

export interface Chapter {
  /** The days of one game session. */
  readonly days: readonly (readonly Deed[])[];
  readonly note: string;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    days: [
      ['Boat', 'Scan', 'Water'],
      ['Track', SPEAR, 'Dodge', BROOS],
    ],
    note: 'Broos took six cows and my brother Orlev from the far bank. The chief says to wait for the thaw. I have borrowed a boat.',
  },
  {
    days: [
      ['Boat', 'Track', { mistaken: 'Orate' }, 'Scan'],
      [SPEAR, { gains: 12 }, SPEAR, 'Water'],
    ],
    note: 'My spear broke in the barrow, so I took the one that lay there. It is black, and warm, and it fits my hand better than my own did.',
  },
  {
    days: [
      [{ inspiredBy: BROTHER }, SPEAR, SPEAR, 'Dodge'],
      ['Water', 'Boat', LOYALTY],
    ],
    note: 'Orlev is home. He does not speak of it, and I do not speak of the spear. Mother says we have both grown quiet and sensible.',
  },
  {
    days: [
      ['Orate', 'Truth', { corrects: BROOS, to: 70 }],
      ['Worship (Engizi)', 'Water', 'Water'],
    ],
    note: 'At the river blessing the eels left the shallows when I waded in. The priest blamed the weather, and looked at me while he said it.',
  },
  {
    days: [
      ['Scan', 'Track', 'Movement'],
      [SPEAR, { taboo: 'Secret murder', gravity: 60 }, 'Water', LOYALTY],
    ],
    note: 'The pedlar knew the spear, and named his price for not saying so. The marsh is deep there. I told them he had gone on to the coast.',
  },
  {
    days: [
      ['Truth', 'Orate', 'Water'],
      [{ gains: 14 }, SPEAR, BROOS, 'Water', 'Truth'],
    ],
    note: 'I threw it in the river at dusk. At dawn it was leaning by my bed, quite dry.',
  },
  {
    days: [
      [{ helped: 'Boat', chance: 95 }, 'Water', 'Scan'],
      [{ inspiredBy: BROOS, chaotic: true }, SPEAR, SPEAR, 'Dodge'],
    ],
    note: 'Forty of them came to the ford, and I asked the spear for help. It was so glad to be asked. The clan has made a song about that day, and left out the laughing.',
  },
  {
    days: [
      ['Orate', LOYALTY, 'Truth', 'Water'],
      ['Meditate', { atones: true }],
    ],
    note: 'I told the priest about the barrow, though not about the pedlar. He has sent me to the hermit’s island, to count herons until I am fit for company.',
  },
  {
    days: [
      ['Boat', 'Water', 'Truth', BROTHER],
      ['Track', { gains: 16 }, 'Water', 'Truth', SPEAR],
    ],
    note: 'Orlev kept the spear for me while I was away. He had been sleeping with it. I took it back for his sake, and I almost believe that.',
  },
  {
    days: [
      ['Scan', 'Movement', 'Water'],
      [{ taboo: 'Cannibalism', gravity: 40 }, 'Truth', 'Movement', LOYALTY],
    ],
    note: 'Snowed in at the high pass for nineteen days. Five of us went up and four came down, and none of the four was thin.',
  },
  {
    days: [
      ['Orate', 'Truth', 'Water', { mistaken: SPEAR }],
      [{ gains: 15 }, 'Dodge', 'Movement', 'Water'],
    ],
    note: 'A Storm Bull man came to the feast, sniffed the air, and put down his cup. I left by the smoke hole.',
  },
  {
    days: [
      ['Track', 'Movement', 'Truth', 'Water'],
      [{ inspiredBy: BROTHER }, SPEAR, 'Dodge', 'Movement'],
    ],
    note: 'The broos leave gifts outside my camp now. Last night it was six cows.',
  },
  {
    days: [
      ['Boat', 'Water', 'Truth', 'Movement'],
      [BROTHER, 'Orate', LOYALTY, 'Water'],
    ],
    note: 'Orlev found me. He had borrowed a boat. He says that the chief told him to wait for the thaw.',
  },
  {
    days: [
      ['Worship (Engizi)', 'Meditate', 'Truth'],
      ['Track', 'Scan', 'Water', 'Movement'],
    ],
    note: 'We are going back to the barrow, to lay the spear where I found it. It has been very well behaved all week. I think it wants to go.',
  },
];
