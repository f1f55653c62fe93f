import { type JSX, Show } from 'solid-js';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import { argument } from '#machines/rqg/heroquest/argument.ts';
import { defence } from '#machines/rqg/heroquest/defence.ts';
import { prize } from '#machines/rqg/heroquest/prize.ts';
import { spiritCombat } from '#machines/rqg/heroquest/spirit-combat.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { Plans } from '../stations/Plans.tsx';
import { useHero } from './active.ts';
import { Marks, Pacts } from './Bonds.tsx';
import { Masteries } from './Masteries.tsx';
import { OptIn, WillRolls } from './OptIn.tsx';
import { Quest } from './Quest.tsx';
import { Training } from './Training.tsx';
import { WillPanel } from './WillPanel.tsx';

function Heroquester(props: { isInPlay?: boolean }): JSX.Element {
  const active = useHero();
  return (
    <Panes>
      <Pane>
        <WillPanel />
        <Show when={props.isInPlay}>
          <WillRolls />
        </Show>
        <div class="button-grid">
          <Button onPress={() => active.play(defence, {})}>Defend</Button>
          <Button onPress={() => active.play(spiritCombat, {})}>Spirit combat</Button>
          <Button onPress={() => active.play(prize, {})}>Take a prize</Button>
          <Button onPress={() => active.play(argument, {})}>Argue</Button>
        </div>
        <Quest />
        <Show when={props.isInPlay}>
          <Plans id={active.id} title="Prepared quests" />
        </Show>
      </Pane>
      <Pane>
        <Masteries />
        <Pacts />
        <Training />
        <Marks />
        <Show when={active.sheet().hero.god}>
          {(god) => (
            <p class="banner">
              A Hero of {god()}, who forgives lapses in tithes, time, minor geases and lesser cult rules. The cult’s
              great prohibitions still bind.
            </p>
          )}
        </Show>
        <Show when={props.isInPlay}>
          <p class="muted">The switches that turn heroquests off are on the Table tab.</p>
        </Show>
      </Pane>
    </Panes>
  );
}

export function HeroPage(props: { isInPlay?: boolean }): JSX.Element {
  const active = useHero();
  return (
    <Show when={isHeroquester(active.sheet())} fallback={props.isInPlay && <OptIn />}>
      <Heroquester isInPlay={props.isInPlay} />
    </Show>
  );
}
