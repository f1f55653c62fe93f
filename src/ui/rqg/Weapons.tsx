import Dices from 'lucide-solid/icons/dices';
import Pencil from 'lucide-solid/icons/pencil';
import { For, type JSX, Show } from 'solid-js';
import { ratingOf } from '#games/rqg/abilities.ts';
import { chanceOf } from '#games/rqg/chance.ts';
import type { Weapon } from '#games/rqg/particulars.ts';
import { SITUATIONS } from '#games/rqg/recipes.ts';
import { damageOf } from '#games/rqg/weapons.ts';
import { attack } from '#machines/rqg/attack.ts';
import { freeRoll } from '#machines/rqg/free-roll.ts';
import { Button } from '../parts/Button.tsx';
import { EditableSection } from './EditableSection.tsx';
import { editWeapon } from './particular-forms.ts';
import { Rating } from './Rating.tsx';
import { Recipes } from './Recipes.tsx';
import { useRqgSeat } from './seat.ts';

function WeaponRow(props: { weapon: Weapon; editing: boolean }): JSX.Element {
  const seat = useRqgSeat();
  const damage = (): string => damageOf(seat.world(), props.weapon);
  return (
    <li class="with-dice">
      <Button
        kind="bare"
        class="row ability"
        onPress={() => (props.editing ? editWeapon(seat, props.weapon) : seat.play(attack, { weapon: props.weapon }))}
      >
        <span class="grow">
          {props.weapon.name} <small>{damage()}</small>
        </span>{' '}
        <Rating
          name={props.weapon.skill}
          natural={ratingOf(seat.sheet(), props.weapon.skill)}
          now={chanceOf(seat.world(), props.weapon.skill).result}
          unit="%"
        />
        <Show when={props.editing}>
          <Pencil />
        </Show>
      </Button>
      <Button
        kind="icon"
        aria-label={`Damage of ${props.weapon.name}`}
        onPress={() => seat.play(freeRoll, { notation: damage(), damageFrom: props.weapon.name })}
      >
        <Dices />
      </Button>
    </li>
  );
}

export function Weapons(): JSX.Element {
  const seat = useRqgSeat();
  const weapons = (): Weapon[] => [...seat.sheet().weapons.values()];
  return (
    <EditableSection
      title="Weapons"
      filled={weapons().length > 0}
      add={{ label: 'Add a weapon', act: () => editWeapon(seat) }}
    >
      {(editing) => (
        <Show when={weapons().length > 0}>
          <ul class="rows">
            <For each={weapons()}>{(weapon) => <WeaponRow weapon={weapon} editing={editing()} />}</For>
          </ul>
          <Recipes recipes={SITUATIONS} />
        </Show>
      )}
    </EditableSection>
  );
}
