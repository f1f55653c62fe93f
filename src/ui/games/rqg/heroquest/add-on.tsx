import Mountain from 'lucide-solid/icons/mountain';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { figures } from '#games/rqg/heroquest/figures.ts';
import { type HeroSheet, isHeroquester } from '#games/rqg/heroquest/state.ts';
import { answering } from '#machines/rqg/heroquest/answering.ts';
import { courage } from '#machines/rqg/heroquest/courage.ts';
import { generation } from '#machines/rqg/heroquest/generation.ts';
import { heroProcedures } from '#machines/rqg/heroquest/procedures.ts';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { HeroPage } from './HeroPage.tsx';
import { useHero } from './seat.ts';
import './heroquest.css';

function OptIn(): JSX.Element {
  const active = useHero();
  function toggle(): Promise<void> {
    const { opted, will } = active.sheet().hero;
    return opted || will > 0
      ? active.edit('Heroquests', [{ type: 'hero.opted', on: !opted }])
      : active.play(generation, {});
  }
  return (
    <Section title="Add-on">
      <div class="panel">
        <Switch
          label="Heroquests"
          hint={`Gives ${active.sheet().name} WILL, Spirit and Rune mastery.`}
          on={isHeroquester(active.sheet())}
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
