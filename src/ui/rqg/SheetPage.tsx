import { type JSX, Show } from 'solid-js';
import { taboo } from '#machines/chaos/taboo.ts';
import { augment } from '#machines/rqg/augment.ts';
import { experience } from '#machines/rqg/experience.ts';
import { inspiration } from '#machines/rqg/inspiration.ts';
import { Button } from '../parts/Button.tsx';
import { Abilities } from './Abilities.tsx';
import { Characteristics } from './Characteristics.tsx';
import { ChaosDue } from './chaos/ChaosDue.tsx';
import { Taint } from './chaos/Taint.tsx';
import { Effects } from './Effects.tsx';
import { useRqgSeat } from './seat.ts';

export function SheetPage(): JSX.Element {
  const seat = useRqgSeat();
  return (
    <>
      <ChaosDue />
      <Taint />
      <div class="actions">
        <Button onPress={() => seat.play(taboo, {})}>Taboo</Button>
        <Button onPress={() => seat.play(inspiration, { chaotic: false })}>Inspire</Button>
        <Button onPress={() => seat.play(augment, {})}>Augment</Button>
      </div>
      <Effects />
      <Abilities kind="rune" />
      <Abilities kind="passion" />
      <Abilities kind="skill" />
      <Show when={seat.sheet().checks.size > 0}>
        <Button onPress={() => seat.play(experience, {})}>Roll experience ({seat.sheet().checks.size} checked)</Button>
      </Show>
      <Characteristics />
    </>
  );
}
