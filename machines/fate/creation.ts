import type { Creation } from '#engine/game.ts';
import { sheetPages, unlessBlank } from '#engine/pages.ts';
import { procedure } from '#games/fate/define.ts';
import type { FateSheet } from '#games/fate/state.ts';
import { aspects, points, pyramid, skills, startingStunts, stunts } from './prompts/pages.ts';

const isBlank = (sheet: FateSheet): boolean =>
  sheet.skills.size + sheet.stunts.size === 0 && [...sheet.aspects.values()].every(({ text }) => !text);

export const creation: Creation = {
  making: procedure({
    id: 'fate.making',
    agency: 'clerical',
    title: () => 'A new character',
    refusal: ({ sheet }) => unlessBlank(isBlank(sheet)),
    ...sheetPages({ aspects, skills: pyramid, stunts: startingStunts }),
  }),
  copying: procedure({
    id: 'fate.copying',
    agency: 'clerical',
    title: () => 'From paper',
    ...sheetPages({ aspects, skills, stunts, points }),
  }),
  isBlank,
};
