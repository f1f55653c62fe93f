import BookUser from 'lucide-solid/icons/book-user';
import Sparkles from 'lucide-solid/icons/sparkles';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { figures } from '#games/rqg/figures.ts';
import type { RqgSheet, RqgTable } from '#games/rqg/rules.ts';
import { CHAOS } from '#games/rqg/runes.ts';
import { procedures } from '#machines/rqg/procedures.ts';
import type { Screens } from '../game.ts';
import { withHeroquests } from '../heroquest/add-on.tsx';
import { exchange } from '../import/exchange.ts';
import { ChaosLists } from './chaos/ChaosLists.tsx';
import { ChaosPage } from './chaos/ChaosPage.tsx';
import { company } from './company.ts';
import { dateForm } from './date-form.ts';
import { Glyph } from './Glyph.tsx';
import { MagicPage } from './MagicPage.tsx';
import { SheetPage } from './SheetPage.tsx';
import { sample } from './sample.ts';
import './rqg.css';
import './sheet.css';

function summary(sheet: RqgSheet, table: RqgTable): string {
  const due = dueOn(sheet, table).length;
  return ['RuneQuest', chaosOf(sheet) > 0 && `Chaos ${chaosOf(sheet)}%`, due > 0 && `${due} due`]
    .filter(Boolean)
    .join(' · ');
}

const runequest: Screens = {
  procedures,
  tabs: [
    { id: 'sheet', label: 'Sheet', Icon: BookUser, Page: SheetPage },
    { id: 'magic', label: 'Magic', Icon: Sparkles, Page: MagicPage },
    { id: 'chaos', label: 'Chaos', Icon: () => <Glyph rune={CHAOS} />, Page: ChaosPage },
  ],
  TableSections: ChaosLists,
  ...exchange,
  dateForm,
  company,
  summary,
  sample,
  figures,
  terms: ['Chaos', 'Feature', 'Features', 'Passion', 'POW', 'Rune', 'Runes'],
  credits: [
    'RuneQuest: Roleplaying in Glorantha is published by Chaosium, and you need it to play. Whoever hosts Skein publicly should first read Chaosium’s Fan Material Policy.',
    'The Chaos rules are house rules whose text names no author. The order of modifiers follows “Unwritten Rules”, on the Akhelas blog.',
  ],
};

export const screens: Screens = withHeroquests(runequest);
