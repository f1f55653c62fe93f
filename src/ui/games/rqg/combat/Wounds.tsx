import { createMemo, For, type JSX, Show } from 'solid-js';
import { capitalised } from '#engine/words.ts';
import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { hurtSites, nameConditions, nameWound } from '#games/rqg/combat/figures.ts';
import { revive } from '#games/rqg/combat/peril-commands.ts';
import { isDead } from '#games/rqg/combat/wounds.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useCombat } from './active.ts';
import { FirstAid } from './FirstAid.tsx';

/** What is wrong with the body, under its points. It is nothing at all for the unhurt. */
export function Wounds(): JSX.Element {
  const active = useCombat();
  const [conditions, hurt] = [
    createMemo(() => nameConditions(active.world())),
    createMemo(() => hurtSites(active.world())),
  ];
  return (
    <Show when={conditions().length + hurt().length > 0}>
      <ul class="wounds" aria-label="Wounds">
        <For each={conditions()}>{(condition) => <li class="conditions">{capitalised(condition)}</li>}</For>
        <For each={hurt()}>
          {(site) => (
            <li>
              <Button
                class="wound"
                aria-label={`Tend ${nameWound(active.sheet(), site)}`}
                data-figure="Wounds"
                onPress={() => active.play(tendLocation, { location: site.name, how: 'heal' })}
              >
                {nameWound(active.sheet(), site)}
              </Button>
            </li>
          )}
        </For>
        <li>
          <FirstAid patient={active.id} />
          <Show when={isDead(active.world())}>
            <Button onPress={() => active.play(revive, {})}>Bring back to life</Button>
          </Show>
        </li>
      </ul>
    </Show>
  );
}
