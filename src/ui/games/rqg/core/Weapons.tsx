import Dices from 'lucide-solid/icons/dices';
import Pencil from 'lucide-solid/icons/pencil';
import { For, type JSX, Show } from 'solid-js';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import type { Weapon } from '#games/rqg/core/particulars.ts';
import { writeWeapon } from '#games/rqg/core/weapon-commands.ts';
import { damageOf } from '#games/rqg/core/weapons.ts';
import { attack } from '#machines/rqg/core/attack.ts';
import { freeRoll } from '#machines/rqg/core/free-roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useRqg } from './active.ts';
import { EditableSection } from './EditableSection.tsx';
import { Rating } from './Rating.tsx';

function WeaponRow(props: { weapon: Weapon; editing: boolean }): JSX.Element {
  const active = useRqg();
  const damage = (): string => damageOf(active.world(), props.weapon);
  return (
    <li class="with-dice">
      <Button
        kind="bare"
        class="row ability"
        onPress={() =>
          props.editing
            ? active.play(writeWeapon, { name: props.weapon.name })
            : active.play(attack, { weapon: props.weapon })
        }
      >
        <span class="grow">
          {props.weapon.name} <small>{damage()}</small>
        </span>{' '}
        <Rating
          name={props.weapon.skill}
          natural={ratingOf(active.sheet(), props.weapon.skill)}
          now={chanceOf(active.world(), props.weapon.skill).result}
          unit="%"
        />
        <Show when={props.editing}>
          <Pencil />
        </Show>
      </Button>
      <Button
        kind="icon"
        aria-label={`Damage of ${props.weapon.name}`}
        onPress={() => active.play(freeRoll, { notation: damage(), damageFrom: props.weapon.name })}
      >
        <Dices />
      </Button>
    </li>
  );
}

/** `children` go under the list, if there is one. */
export function Weapons(props: { children?: JSX.Element }): JSX.Element {
  const active = useRqg();
  const weapons = (): Weapon[] => [...active.sheet().weapons.values()];
  return (
    <EditableSection
      title="Weapons"
      filled={weapons().length > 0}
      add={{ label: 'Add a weapon', act: () => active.play(writeWeapon, {}) }}
    >
      {(editing) => (
        <Show when={weapons().length > 0}>
          <ul class="rows">
            <For each={weapons()}>{(weapon) => <WeaponRow weapon={weapon} editing={editing()} />}</For>
          </ul>
          {props.children}
        </Show>
      )}
    </EditableSection>
  );
}
