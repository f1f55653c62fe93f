import Clock3 from 'lucide-solid/icons/clock-3';
import Quote from 'lucide-solid/icons/quote';
import type { JSX } from 'solid-js';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { Aspects } from './Aspects.tsx';
import { Clock, Gone } from './Clock.tsx';
import { FateDue } from './FateDue.tsx';
import { FatePoints } from './FatePoints.tsx';
import { Harm, Hurts } from './Harm.tsx';
import { Overview } from './Overview.tsx';
import { Skills } from './Skills.tsx';
import { Stunts } from './Stunts.tsx';
import './fate.css';

function SheetPage(): JSX.Element {
  return (
    <Panes>
      <Pane>
        <Gone />
        <FateDue />
        <FatePoints />
        <Hurts />
        <Skills />
      </Pane>
      <Pane>
        <Clock />
        <Harm />
      </Pane>
    </Panes>
  );
}

function AspectsPage(): JSX.Element {
  return (
    <Panes>
      <Pane>
        <Aspects />
      </Pane>
      <Pane>
        <Stunts />
      </Pane>
    </Panes>
  );
}

export const screens: Screens = {
  Due: FateDue,
  Overview,
  tabs: [
    { id: 'sheet', label: 'Sheet', Icon: Clock3, Page: SheetPage },
    { id: 'aspects', label: 'Aspects', Icon: Quote, Page: AspectsPage },
  ],
};
