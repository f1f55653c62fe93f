import type { JSX } from 'solid-js';
import { addFoes, writeCharacteristicDice } from '#games/rqg/combat/foe-commands.ts';
import { DueAtTop } from '#ui/due/Due.tsx';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { Tracks } from '#ui/tracks/Tracks.tsx';
import { Abilities } from '../core/Abilities.tsx';
import { Characteristics } from '../core/Characteristics.tsx';
import { Pools } from '../core/Pools.tsx';
import { useCombat } from './active.ts';
import { Weapons } from './Weapons.tsx';

/** A creature in the bestiary is never in play, so its sheet leads with what there is to fill in. */
export function CreatureSheet(props: { children: JSX.Element }): JSX.Element {
  const active = useCombat();
  const dice = (): string =>
    Object.entries(active.sheet().characteristicDice)
      .map((each) => each.join(' '))
      .join(', ');
  return (
    <Panes>
      <Pane>
        <DueAtTop />
        <ul class="rows play-only">
          <ActionRow
            label="Make foes from this"
            detail="It is in the bestiary, and never in play itself"
            onPress={() => active.play(addFoes, { like: active.sheet() })}
          />
          <ActionRow
            label="Dice for characteristics"
            detail={dice() || 'None: each foe is just as written'}
            onPress={() => active.play(writeCharacteristicDice, {})}
          />
        </ul>
        <Characteristics />
        <Pools />
        <Weapons />
        <Tracks />
      </Pane>
      <Pane>
        <Abilities kind="skill" />
        <Abilities kind="rune" />
        <Abilities kind="passion" />
        {props.children}
      </Pane>
    </Panes>
  );
}
