import { A } from '@solidjs/router';
import Ellipsis from 'lucide-solid/icons/ellipsis';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { isBroken } from '#games/rqg/combat/defences.ts';
import { declare } from '#games/rqg/combat/fight-commands.ts';
import { weaponInHand } from '#games/rqg/combat/order.ts';
import { disabledBy } from '#games/rqg/combat/wounds.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { allUses, type Use } from '#games/rqg/core/weapons.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useCombat } from './active.ts';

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

/** The weapon in hand is on the fighter's own line. Anything else that they can do opens under it. */
export function Acts(props: { name: string }): JSX.Element {
  const active = useCombat();
  const [isOpen, setOpen] = createSignal(false);
  const inHand = createMemo(() => weaponInHand(active.sheet()));
  const others = (): Use[] =>
    allUses(active.sheet()).filter(({ weapon, place }) => weapon !== inHand()?.weapon || place !== inHand()?.place);
  return (
    <Show when={!disabledBy(active.world())}>
      <Show when={inHand()}>{(use) => <Attack use={use()} />}</Show>
      <Button
        kind="icon"
        aria-label={`More for ${props.name}`}
        aria-expanded={isOpen()}
        onPress={() => setOpen(!isOpen())}
      >
        <Ellipsis />
      </Button>
      <Show when={isOpen()}>
        <div class="acts">
          <Index each={others()}>{(use) => <Attack use={use()} />}</Index>
          <Show when={active.sheet().spells.size > 0}>
            <A class="button" href={`/character/${active.id}/magic`} replace>
              Cast
            </A>
          </Show>
          <Button onPress={() => active.play(declare, {})}>Declare</Button>
        </div>
      </Show>
    </Show>
  );
}
