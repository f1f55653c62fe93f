import { sheetPages, unlessBlank } from '#engine/pages.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { type CreationHappening, procedure } from '#games/rqg/creation/define.ts';
import { UNDECIDED } from '#games/rqg/creation/plan.ts';
import { armour, weapons } from './pages/gear.ts';
import { characteristics, passions, runes, skills } from './pages/made.ts';
import { originPage } from './pages/origins.ts';
import type { Making } from './pages/page.ts';
import { startingSpells } from './pages/spells.ts';

export const isBlank = ({ characteristics, abilities }: RqgSheet): boolean =>
  abilities.size === 0 && Object.keys(characteristics).length === 0;

export const making = procedure({
  id: 'rqg.making',
  agency: 'clerical',
  title: () => 'A new adventurer',
  refusal: ({ sheet }) => unlessBlank(isBlank(sheet)),
  ...sheetPages<Making, CreationHappening>({
    characteristics,
    runes,
    passions,
    homeland: originPage('homeland'),
    occupation: originPage('occupation'),
    cult: originPage('cult'),
    skills,
    weapons,
    armour,
    spells: startingSpells,
  }),
  memo: UNDECIDED,
});
