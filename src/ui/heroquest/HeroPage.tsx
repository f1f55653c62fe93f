import { type JSX, Show } from 'solid-js';
import { argument } from '#machines/heroquest/argument.ts';
import { defence } from '#machines/heroquest/defence.ts';
import { prize } from '#machines/heroquest/prize.ts';
import { spiritCombat } from '#machines/heroquest/spirit-combat.ts';
import { Button } from '../parts/Button.tsx';
import { Marks, Pacts } from './Bonds.tsx';
import { Masteries } from './Masteries.tsx';
import { Quest } from './Quest.tsx';
import { useHeroSeat } from './seat.ts';
import { Training } from './Training.tsx';
import { WillPanel } from './WillPanel.tsx';

export function HeroPage(): JSX.Element {
  const seat = useHeroSeat();
  return (
    <>
      <WillPanel />
      <div class="button-grid">
        <Button onPress={() => seat.play(defence, {})}>Defend</Button>
        <Button onPress={() => seat.play(spiritCombat, {})}>Spirit combat</Button>
        <Button onPress={() => seat.play(prize, {})}>Take a prize</Button>
        <Button onPress={() => seat.play(argument, {})}>Argue</Button>
      </div>
      <Masteries />
      <Quest />
      <Pacts />
      <Training />
      <Marks />
      <Show when={seat.sheet().hero.god}>
        {(god) => (
          <p class="banner">
            A Hero of {god()}, who forgives lapses in tithes, time, minor geases and lesser cult rules. The cult’s great
            prohibitions still bind.
          </p>
        )}
      </Show>
    </>
  );
}
