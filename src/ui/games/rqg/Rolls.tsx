import Pin from 'lucide-solid/icons/pin';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { damageOf } from '#games/rqg/combat/damage.ts';
import { isBroken } from '#games/rqg/combat/defences.ts';
import type { CombatSheet } from '#games/rqg/combat/state.ts';
import { isCharacteristic } from '#games/rqg/core/characteristics.ts';
import { usesOf } from '#games/rqg/core/weapons.ts';
import { pinRolls } from '#games/rqg/pins/commands.ts';
import type { PinnedSheet } from '#games/rqg/pins/layer.ts';
import { inPlaces, leadingRolls, mostUsed } from '#games/rqg/pins/leading.ts';
import { freeRoll } from '#machines/rqg/core/free-roll.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { resistanceRoll } from '#machines/rqg/core/resistance-roll.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { latestRolls, recentlyRolled } from './core/recent.ts';
import { Finder } from './Finder.tsx';
import { namedRoll } from './named-roll.ts';

function LeadingRoll(props: { name: string; isCorrupted: boolean }): JSX.Element {
  const active = useActiveCharacter<PinnedSheet & CombatSheet>();
  const named = createMemo(() => namedRoll(active, props.name));
  const isPinned = (): boolean => active.sheet().pins.has(props.name);
  function detail(): string {
    const weapon = active.sheet().weapons.get(props.name);
    const [use] = weapon ? usesOf(weapon) : [];
    if (use) return isBroken(active.sheet(), props.name) ? 'broken' : damageOf(active.world(), use);
    if (props.isCorrupted) return 'corrupted';
    return isCharacteristic(props.name) ? '× 5' : '';
  }
  return (
    <li>
      <Button
        kind="bare"
        class={`leading-roll ${props.isCorrupted ? 'corrupted' : ''}`}
        aria-label={['Roll', props.name, detail(), `${named().chance}%`, isPinned() && '(pinned)']
          .filter(Boolean)
          .join(' ')}
        onPress={() => named().roll()}
      >
        <b>{props.name}</b>{' '}
        <Show when={detail()}>
          <small>{detail()}</small>{' '}
        </Show>
        <span class="rating" data-figure={active.sheet().weapons.get(props.name)?.skill ?? props.name}>
          {named().chance}%
        </span>
        <Show when={isPinned()}>
          <Pin />
        </Show>
      </Button>
    </li>
  );
}

/** Where each character's unpinned rolls last stood. */
const places = new Map<string, string[]>();

/** The rolls that are pinned or made most, and the way to any other. */
export function Rolls(props: { corrupted: readonly string[] }): JSX.Element {
  const active = useActiveCharacter<PinnedSheet>();
  const { library } = useSkein();
  // Counted once, so that no button moves from under a thumb between one roll and the next.
  const used = mostUsed(latestRolls(library(), active.id));
  const names = createMemo(() => {
    const sheet = active.sheet();
    const leading = leadingRolls(sheet, used);
    const isLoose = (name: string): boolean => !sheet.pins.has(name);
    const had = places.get(active.id) ?? leadingRolls(sheet, []).filter(isLoose);
    const placed = inPlaces(leading.filter(isLoose), had);
    places.set(active.id, placed);
    // A weapon leads, even if it came to the sheet last.
    const armed = placed.toSorted((a, b) => Number(sheet.weapons.has(b)) - Number(sheet.weapons.has(a)));
    return [...leading.filter((name) => !isLoose(name)), ...armed];
  });
  return (
    <section class="section" aria-label="Rolls">
      <ul class="leading-rolls">
        <For each={names()}>{(name) => <LeadingRoll name={name} isCorrupted={props.corrupted.includes(name)} />}</For>
      </ul>
      <div class="finding">
        <Finder />
        <Button kind="quiet" aria-label="Pin rolls" onPress={() => active.play(pinRolls, {})}>
          <Pin /> Pin
        </Button>
      </div>
      <div class="actions rolls">
        <Button onPress={() => active.play(opposedRoll, { ability: recentlyRolled(library(), active.id)[0] })}>
          Opposed
        </Button>
        <Button onPress={() => active.play(resistanceRoll, {})}>Resistance</Button>
        <Button onPress={() => active.play(freeRoll, { notation: '1D6' })}>Free roll</Button>
      </div>
    </section>
  );
}
