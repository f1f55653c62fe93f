import BookUser from 'lucide-solid/icons/book-user';
import Mountain from 'lucide-solid/icons/mountain';
import Sparkles from 'lucide-solid/icons/sparkles';
import Swords from 'lucide-solid/icons/swords';
import type { JSX } from 'solid-js';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { ForEveryone } from '#ui/kit/ForEveryone.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { ChaosLists } from './chaos/ChaosLists.tsx';
import { ChaosPage } from './chaos/ChaosPage.tsx';
import { AfterRun } from './combat/AfterRun.tsx';
import { Bestiary } from './combat/Bestiary.tsx';
import { CombatSettings } from './combat/CombatSettings.tsx';
import { Fight } from './combat/Fight.tsx';
import { Glyph } from './core/Glyph.tsx';
import { HeroPage } from './heroquest/HeroPage.tsx';
import { OptIn, PartyOptIn } from './heroquest/OptIn.tsx';
import { exchange } from './import/exchange.ts';
import { MagicPage } from './magic/MagicPage.tsx';
import { DueAboveFight, RqgDue } from './RqgDue.tsx';
import { SheetPage } from './SheetPage.tsx';
import { SeasonsEnd } from './seasons/SeasonsEnd.tsx';
import { Plans } from './stations/Plans.tsx';
import './core/rqg.css';
import './core/sheet.css';
import './rolls.css';

const FightPage = (): JSX.Element => (
  <Panes>
    <Pane>
      <Fight />
    </Pane>
    <Pane>
      <Bestiary />
    </Pane>
  </Panes>
);

export const screens: Screens = {
  tabs: [
    { id: 'sheet', label: 'Sheet', Icon: BookUser, Page: SheetPage },
    { id: 'fight', label: 'Fight', Icon: Swords, Page: FightPage, Due: DueAboveFight, isPlayOnly: true },
    { id: 'magic', label: 'Magic', viewLabel: 'Spells', Icon: Sparkles, Page: MagicPage },
    { id: 'chaos', label: 'Chaos', Icon: () => <Glyph rune={CHAOS} />, Page: ChaosPage, under: 'magic' },
    { id: 'hero', label: 'Heroquests', Icon: Mountain, Page: HeroPage, under: 'magic' },
  ],
  Due: RqgDue,
  TableSections: () => (
    <>
      <OptIn />
      <CombatSettings />
      <ForEveryone label="Change the taboos or Features for everyone">
        <ChaosLists />
      </ForEveryone>
    </>
  ),
  PartySections: PartyOptIn,
  NotebookSections: Plans,
  Fight,
  Bestiary,
  AfterRun,
  AfterTime: SeasonsEnd,
  Emblem: (props) => <Glyph rune={props.name} />,
  ...exchange,
};
