import { sheetPages } from '#engine/pages.ts';
import { procedure } from '#games/rqg/creation/define.ts';
import { characteristics, origins, passions, runes, skills } from './pages/copied.ts';
import { armour, weapons } from './pages/gear.ts';
import { spells } from './pages/spells.ts';

export const copying = procedure({
  id: 'rqg.copying',
  agency: 'clerical',
  title: () => 'From paper',
  ...sheetPages({ characteristics, runes, passions, origins, skills, weapons, armour, spells }),
});
