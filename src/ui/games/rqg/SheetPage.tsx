import { A } from '@solidjs/router';
import { createMemo, type JSX, Show } from 'solid-js';
import { allCorrupted, chaosOf } from '#games/rqg/chaos/corruption.ts';
import { SITUATIONS } from '#games/rqg/magic/recipes.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { FIRST_AID } from '#machines/rqg/combat/first-aid.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { useChaos } from './chaos/active.ts';
import { Taint } from './chaos/Taint.tsx';
import { CreatureSheet } from './combat/CreatureSheet.tsx';
import { Weapons } from './combat/Weapons.tsx';
import { Wounds } from './combat/Wounds.tsx';
import { Abilities } from './core/Abilities.tsx';
import { Characteristics } from './core/Characteristics.tsx';
import { Effects } from './core/Effects.tsx';
import { Pools } from './core/Pools.tsx';
import { WillPanel } from './heroquest/WillPanel.tsx';
import { Recipes } from './magic/Recipes.tsx';
import { namedRoll } from './named-roll.ts';
import { Particulars } from './Particulars.tsx';
import { Rolls } from './Rolls.tsx';
import { RqgDue } from './RqgDue.tsx';

/** What is wanted in most scenes comes first. What is only looked up is folded away. */
export function SheetPage(props: { isInPlay?: boolean }): JSX.Element {
  const active = useChaos();
  const corrupted = createMemo(() => allCorrupted(active.sheet()));
  return (
    <Show
      when={active.sheet().role !== 'bestiary'}
      fallback={
        <CreatureSheet>
          <Particulars />
        </CreatureSheet>
      }
    >
      <Panes>
        <Pane>
          <RqgDue />
          <Pools />
          <Show when={props.isInPlay}>
            <Wounds />
            <Rolls corrupted={corrupted()} />
          </Show>
          <Effects />
          <Show when={props.isInPlay}>
            <Show when={chaosOf(active.sheet()) > 0}>
              <Taint isLinked />
            </Show>
            <WillPanel isLinked />
            <Particulars isInPlay />
          </Show>
          <Weapons>
            <Recipes recipes={SITUATIONS} />
          </Weapons>
          <Characteristics />
        </Pane>
        <Pane>
          <Abilities kind="rune" corrupted={corrupted()} />
          <Abilities kind="passion" corrupted={corrupted()} />
          <Abilities kind="skill" ruleFor={(name) => name === FIRST_AID && namedRoll(active, name).roll} />
          <Show when={active.sheet().checks.size > 0}>
            <Button onPress={() => active.play(experience, {})}>
              Roll experience ({active.sheet().checks.size} checked)
            </Button>
          </Show>
          <Show when={!props.isInPlay}>
            <Particulars />
          </Show>
          <div class="actions rolls play-only">
            <Button onPress={() => active.play(taboo, {})}>Break a taboo</Button>
            <A class="button" href={`/character/${active.id}/hero`} replace>
              Heroquests
            </A>
          </div>
        </Pane>
      </Panes>
    </Show>
  );
}
