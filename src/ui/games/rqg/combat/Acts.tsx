import { A } from '@solidjs/router';
import Ellipsis from 'lucide-solid/icons/ellipsis';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { isBroken } from '#games/rqg/combat/defences.ts';
import { declare } from '#games/rqg/combat/fight-commands.ts';
import { weaponInHand } from '#games/rqg/combat/order.ts';
import { cannotStand, disabledBy } from '#games/rqg/combat/wounds.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { dismissEffect } from '#games/rqg/core/sheet-commands.ts';
import { allUses, type Use } from '#games/rqg/core/weapons.ts';
import { effectFrom, type Recipe, SITUATIONS } from '#games/rqg/magic/recipes.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useCombat } from './active.ts';
import { FirstAid } from './FirstAid.tsx';

function Attack(props: { use: Use }): JSX.Element {
  const active = useCombat();
  return (
    <Button class="attack" onPress={() => active.play(attack, { weapon: props.use.weapon, use: props.use.place })}>
      <span>{props.use.label}</span>{' '}
      {isBroken(active.sheet(), props.use.weapon)
        ? '(broken)'
        : `${chanceOf(active.world(), props.use.skill, { weapon: props.use.weapon }).result}%`}
    </Button>
  );
}

const [ON_THE_GROUND] = SITUATIONS as [Recipe];

function Situation(props: { recipe: Recipe; label?: string }): JSX.Element {
  const active = useCombat();
  function toggle(): unknown {
    const effect = effectFrom(active.world(), props.recipe.name);
    return effect
      ? active.play(dismissEffect, { id: effect.id })
      : active.playQuietly(casting, { recipe: props.recipe });
  }
  return (
    <Button aria-pressed={effectFrom(active.world(), props.recipe.name) !== undefined} onPress={toggle}>
      {props.label ?? props.recipe.name}
    </Button>
  );
}

/** The weapon that they declared, or else the one in hand, is on the fighter's own line. Anything else that they can do opens under it. */
export function Acts(props: { name: string; declared?: string }): JSX.Element {
  const active = useCombat();
  const [isOpen, setOpen] = createSignal(false);
  const inHand = createMemo(
    () => allUses(active.sheet()).find(({ label }) => label === props.declared) ?? weaponInHand(active.sheet()),
  );
  const others = (): Use[] =>
    allUses(active.sheet()).filter(({ weapon, place }) => weapon !== inHand()?.weapon || place !== inHand()?.place);
  const shouldFall = (): boolean => cannotStand(active.world()) && !effectFrom(active.world(), ON_THE_GROUND.name);
  return (
    <Show when={!disabledBy(active.world())} fallback={<FirstAid patient={active.id} />}>
      <Show when={inHand()}>{(use) => <Attack use={use()} />}</Show>
      <Button
        kind="icon"
        aria-label={`More for ${props.name}`}
        aria-expanded={isOpen()}
        onPress={() => setOpen(!isOpen())}
      >
        <Ellipsis />
      </Button>
      <Show when={!isOpen() && shouldFall()}>
        <div class="acts">
          <Situation recipe={ON_THE_GROUND} label="Fall down: attacks are halved" />
        </div>
      </Show>
      <Show when={isOpen()}>
        <div class="acts">
          <Index each={others()}>{(use) => <Attack use={use()} />}</Index>
          <Show when={active.sheet().spells.size > 0}>
            <A class="button" href={`/character/${active.id}/magic`} replace>
              Cast
            </A>
          </Show>
          <Button onPress={() => active.play(declare, {})}>Declare</Button>
          <FirstAid patient={active.id} />
          <Index each={SITUATIONS}>{(recipe) => <Situation recipe={recipe()} />}</Index>
        </div>
      </Show>
    </Show>
  );
}
