import Clock3 from 'lucide-solid/icons/clock-3';
import Quote from 'lucide-solid/icons/quote';
import type { JSX } from 'solid-js';
import { counted } from '#engine/words.ts';
import { owingStunts, SPACES } from '#games/fate/corruption.ts';
import { figures } from '#games/fate/figures.ts';
import type { FateSheet } from '#games/fate/state.ts';
import { procedures } from '#machines/fate/procedures.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { sample } from '#samples/fate.ts';
import type { Screens } from '#ui/kit/screens.ts';
import { Aspects } from './Aspects.tsx';
import { Clock } from './Clock.tsx';
import { company } from './company.ts';
import { FateDue } from './FateDue.tsx';
import { FatePoints } from './FatePoints.tsx';
import { Harm } from './Harm.tsx';
import { Skills } from './Skills.tsx';
import { Stunts } from './Stunts.tsx';
import './fate.css';

function SheetPage(): JSX.Element {
  return (
    <>
      <FateDue />
      <Clock />
      <FatePoints />
      <Skills />
      <Harm />
    </>
  );
}

function AspectsPage(): JSX.Element {
  return (
    <>
      <Aspects />
      <Stunts />
    </>
  );
}

function summary(sheet: FateSheet): string {
  if (sheet.gone) return `Fate · ${sheet.gone === 'lost' ? 'lost to corruption' : 'sacrificed'}`;
  const owed = owingStunts(sheet).length;
  return ['Fate', `clock ${sheet.clock} of ${SPACES}`, owed > 0 && `${counted(owed, 'stunt')} owed`]
    .filter(Boolean)
    .join(' · ');
}

export const screens: Screens = {
  procedures,
  tabs: [
    { id: 'sheet', label: 'Sheet', Icon: Clock3, Page: SheetPage },
    { id: 'aspects', label: 'Aspects', Icon: Quote, Page: AspectsPage },
  ],
  sessionEnding,
  figures,
  company,
  summary,
  sample,
  credits: [
    'The corruption clock comes from the Cold campaign wiki. Fate is a trademark of Evil Hat Productions, LLC.',
    // The licence asks for this paragraph word for word.
    'This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed, authored, and edited by PK Sullivan, Lara Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).',
  ],
};
