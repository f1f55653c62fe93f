import { type JSX, Show } from 'solid-js';
import { taboo } from '#machines/chaos/taboo.ts';
import { augment } from '#machines/rqg/augment.ts';
import { experience } from '#machines/rqg/experience.ts';
import { freeRoll } from '#machines/rqg/free-roll.ts';
import { inspiration } from '#machines/rqg/inspiration.ts';
import { opposedRoll } from '#machines/rqg/opposed-roll.ts';
import { resistanceRoll } from '#machines/rqg/resistance-roll.ts';
import { WillPanel } from '../heroquest/WillPanel.tsx';
import { Button } from '../parts/Button.tsx';
import { EditButton } from '../parts/IconButtons.tsx';
import { Section } from '../parts/Section.tsx';
import { useSkein } from '../shell/skein.ts';
import { Abilities } from './Abilities.tsx';
import { Attributes } from './Attributes.tsx';
import { Characteristics } from './Characteristics.tsx';
import { ChaosDue } from './chaos/ChaosDue.tsx';
import { Taint } from './chaos/Taint.tsx';
import { Effects } from './Effects.tsx';
import { Finder } from './Finder.tsx';
import { Pools } from './Pools.tsx';
import { editNotes } from './particular-forms.ts';
import { recentlyRolled } from './recent.ts';
import { useRqgSeat } from './seat.ts';
import { Weapons } from './Weapons.tsx';

function Rolls(): JSX.Element {
  const seat = useRqgSeat();
  const { library } = useSkein();
  return (
    <div class="rolls play-only">
      <Button onPress={() => seat.play(opposedRoll, { ability: recentlyRolled(library(), seat.id)[0] })}>
        Opposed
      </Button>
      <Button onPress={() => seat.play(resistanceRoll, {})}>Resistance</Button>
      <Button onPress={() => seat.play(freeRoll, { notation: '1D6' })}>Free roll</Button>
      <Button onPress={() => seat.play(inspiration, { chaotic: false })}>Inspire</Button>
      <Button onPress={() => seat.play(augment, {})}>Augment</Button>
      <Button onPress={() => seat.play(taboo, {})}>Taboo</Button>
    </div>
  );
}

function Notes(): JSX.Element {
  const seat = useRqgSeat();
  return (
    <Section title="Notes" aside={<EditButton label="Edit Notes" onPress={() => editNotes(seat)} />}>
      <Show when={seat.sheet().notes}>
        <p class="panel sheet-notes">{seat.sheet().notes}</p>
      </Show>
    </Section>
  );
}

export function SheetPage(): JSX.Element {
  const seat = useRqgSeat();
  return (
    <>
      <Finder />
      <ChaosDue />
      <Taint />
      <Pools />
      <WillPanel />
      <Rolls />
      <Effects />
      <Characteristics />
      <Abilities kind="rune" />
      <Abilities kind="passion" />
      <Weapons />
      <Abilities kind="skill" />
      <Show when={seat.sheet().checks.size > 0}>
        <Button onPress={() => seat.play(experience, {})}>Roll experience ({seat.sheet().checks.size} checked)</Button>
      </Show>
      <Attributes />
      <Notes />
    </>
  );
}
