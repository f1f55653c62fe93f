import type { JSX } from 'solid-js';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import { toggleHeroquests } from '#machines/rqg/heroquest/will-commands.ts';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import { useHero } from './active.ts';
import './heroquest.css';

export function OptIn(): JSX.Element {
  const active = useHero();

  return (
    <Section title="Add-on">
      <div class="panel">
        <Switch
          label="Heroquests"
          hint={`Gives ${active.sheet().name} WILL, Spirit and Rune mastery.`}
          on={isHeroquester(active.sheet())}
          onToggle={() => active.play(toggleHeroquests, { on: !isHeroquester(active.sheet()) })}
        />
      </div>
    </Section>
  );
}
