import BookUser from 'lucide-solid/icons/book-user';
import Sparkles from 'lucide-solid/icons/sparkles';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { figures } from '#games/rqg/core/figures.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import type { RqgSheet, RqgTable } from '#games/rqg/rules.ts';
import { procedures } from '#machines/rqg/core/procedures.ts';
import { sample } from '#samples/rqg.ts';
import type { Screens } from '#ui/kit/screens.ts';
import { ChaosLists } from './chaos/ChaosLists.tsx';
import { ChaosPage } from './chaos/ChaosPage.tsx';
import { company } from './core/company.ts';
import { dateForm } from './core/date-form.ts';
import { Glyph } from './core/Glyph.tsx';
import { MagicPage } from './core/MagicPage.tsx';
import { withHeroquests } from './heroquest/add-on.tsx';
import { exchange } from './import/exchange.ts';
import { SheetPage } from './SheetPage.tsx';
import './core/rqg.css';
import './core/sheet.css';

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
