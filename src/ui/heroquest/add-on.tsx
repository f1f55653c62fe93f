import Mountain from 'lucide-solid/icons/mountain';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { figures } from '#games/heroquest/figures.ts';
import { type HeroSheet, isHeroquester } from '#games/heroquest/state.ts';
import { answering } from '#machines/heroquest/answering.ts';
import { courage } from '#machines/heroquest/courage.ts';
import { generation } from '#machines/heroquest/generation.ts';
import { heroProcedures } from '#machines/heroquest/procedures.ts';
import type { Screens } from '../game.ts';
import { Section } from '../parts/Section.tsx';
import { Switch } from '../parts/Switch.tsx';
import { HeroPage } from './HeroPage.tsx';
import { useHeroSeat } from './seat.ts';
import './heroquest.css';

function OptIn(): JSX.Element {
  const seat = useHeroSeat();
  function toggle(): Promise<void> {
    const { opted, will } = seat.sheet().hero;
    return opted || will > 0
      ? seat.edit('Heroquests', [{ type: 'hero.opted', on: !opted }])
      : seat.play(generation, {});
  }
  return (
    <Section title="Add-on">
      <div class="panel">
        <Switch
          label="Heroquests"
          hint={`Gives ${seat.sheet().name} WILL, Spirit and Rune mastery.`}
          on={isHeroquester(seat.sheet())}
          onToggle={toggle}
        />
      </div>
    </Section>
  );
}

/** RuneQuest's screens, with what heroquests add to them. */
export function withHeroquests(rqg: Screens): Screens {
  return {
    ...rqg,
    procedures: [...rqg.procedures, ...heroProcedures],
    tabs: [...rqg.tabs, { id: 'hero', label: 'Hero', Icon: Mountain, Page: HeroPage, shownFor: isHeroquester }],
    TableSections: () => (
      <>
        <Dynamic component={rqg.TableSections} />
        <OptIn />
      </>
    ),
    company: {
      ...rqg.company,
      calls: [...rqg.company.calls, { title: 'Courage, on a heroquest', procedure: courage, input: {} }],
      defences: [...(rqg.company.defences ?? []), answering],
    },
    summary(sheet: HeroSheet, table) {
      const { spirit } = sheet.hero;
      return rqg.summary(sheet, table) + (isHeroquester(sheet) ? ` · Spirit ${spirit}` : '');
    },
    figures,
    terms: [...(rqg.terms ?? []), 'Hero', 'Pact', 'Spirit', 'WILL'],
    credits: [...rqg.credits, 'The heroquest WILL rules are an unofficial variant by Steve Maurer, 1989.'],
  };
}
