import { createMemo, type JSX, Show } from 'solid-js';
import { allCorrupted } from '#games/rqg/chaos/corruption.ts';
import { writeNotes } from '#games/rqg/core/sheet-commands.ts';
import { SITUATIONS } from '#games/rqg/magic/recipes.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { augment } from '#machines/rqg/core/augment.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { freeRoll } from '#machines/rqg/core/free-roll.ts';
import { inspiration } from '#machines/rqg/core/inspiration.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { resistanceRoll } from '#machines/rqg/core/resistance-roll.ts';
import { Due } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useChaos } from './chaos/active.ts';
import { useChaosDue } from './chaos/ChaosDue.tsx';
import { Taint } from './chaos/Taint.tsx';
import { BodyFigure } from './combat/BodyFigure.tsx';
import { Creature } from './combat/CombatSettings.tsx';
import { useBodyDue, useFightDue } from './combat/due.tsx';
import { Weapons } from './combat/Weapons.tsx';
import { Abilities } from './core/Abilities.tsx';
import { Attributes } from './core/Attributes.tsx';
import { useRqg } from './core/active.ts';
import { Characteristics } from './core/Characteristics.tsx';
import { Effects } from './core/Effects.tsx';
import { Pools } from './core/Pools.tsx';
import { recentlyRolled } from './core/recent.ts';
import { Finder } from './Finder.tsx';
import { useHeroDue } from './heroquest/due.tsx';
import { WillPanel } from './heroquest/WillPanel.tsx';
import { Recipes } from './magic/Recipes.tsx';
import { Possessions } from './possessions/Possessions.tsx';
import { useSeasonDue } from './seasons/SeasonsEnd.tsx';

function Rolls(): JSX.Element {
  const active = useRqg();
  const { library } = useSkein();
  return (
    <div class="rolls play-only">
      <Button onPress={() => active.play(opposedRoll, { ability: recentlyRolled(library(), active.id)[0] })}>
        Opposed
      </Button>
      <Button onPress={() => active.play(resistanceRoll, {})}>Resistance</Button>
      <Button onPress={() => active.play(freeRoll, { notation: '1D6' })}>Free roll</Button>
      <Button onPress={() => active.play(inspiration, {})}>Inspire</Button>
      <Button onPress={() => active.play(augment, {})}>Augment</Button>
      <Button onPress={() => active.play(taboo, {})}>Taboo</Button>
    </div>
  );
}

function Notes(): JSX.Element {
  const active = useRqg();
  return (
    <Section
      title="Notes"
      aside={<EditButton label="Edit Notes" onPress={() => active.play(writeNotes, { from: active.sheet().notes })} />}
    >
      <Show when={active.sheet().notes}>
        <p class="panel sheet-notes">{active.sheet().notes}</p>
      </Show>
    </Section>
  );
}

export function SheetPage(): JSX.Element {
  const active = useChaos();
  const [chaotic, heroic] = [useChaosDue(), useHeroDue()];
  const [fighting, bodily, seasonal] = [useFightDue(), useBodyDue(), useSeasonDue()];
  const due = () => [...fighting(), ...bodily(), ...chaotic(), ...heroic(), ...seasonal()];
  const corrupted = createMemo(() => allCorrupted(active.sheet()));
  return (
    <>
      <Finder />
      <Creature />
      <Due count={due().length}>{due()}</Due>
      <Taint />
      <Pools />
      <WillPanel />
      <Rolls />
      <Effects />
      <Characteristics />
      <Abilities kind="rune" corrupted={corrupted()} />
      <Abilities kind="passion" corrupted={corrupted()} />
      <Weapons>
        <Recipes recipes={SITUATIONS} />
      </Weapons>
      <BodyFigure />
      <Abilities kind="skill" />
      <Show when={active.sheet().checks.size > 0}>
        <Button onPress={() => active.play(experience, {})}>
          Roll experience ({active.sheet().checks.size} checked)
        </Button>
      </Show>
      <Attributes />
      <Possessions />
      <Notes />
    </>
  );
}
