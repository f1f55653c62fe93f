import Dices from 'lucide-solid/icons/dices';
import Pencil from 'lucide-solid/icons/pencil';
import { For, Index, type JSX, Show } from 'solid-js';
import { mendWeapon } from '#games/rqg/combat/body-commands.ts';
import { damageOf } from '#games/rqg/combat/damage.ts';
import { isBroken, weaponPointsOf } from '#games/rqg/combat/defences.ts';
import { ranksOf } from '#games/rqg/combat/strike-ranks.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { writeWeapon } from '#games/rqg/core/weapon-commands.ts';
import { allUses, type Use } from '#games/rqg/core/weapons.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { defending } from '#machines/rqg/combat/defending.ts';
import { freeRoll } from '#machines/rqg/core/free-roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { EditableSection } from '../core/EditableSection.tsx';
import { Rating } from '../core/Rating.tsx';
import { useCombat } from './active.ts';

function UseRow(props: { use: Use; editing: boolean }): JSX.Element {
  const active = useCombat();
  const damage = (): string => damageOf(active.world(), props.use);
  function detail(): string {
    const { use } = props;
    const points = weaponPointsOf(active.sheet(), use.weapon);
    return [
      `${damage()} ${use.type}`,
      `SR ${ranksOf(active.world(), { kind: 'attack', use }).join(', ')}`,
      isBroken(active.sheet(), use.weapon) ? 'broken' : points > 0 && `${points} HP`,
    ]
      .filter(Boolean)
      .join(' · ');
  }
  return (
    <li class="with-dice">
      <Button
        kind="bare"
        class="row ability"
        onPress={() =>
          props.editing
            ? active.play(writeWeapon, { name: props.use.weapon })
            : active.play(attack, { weapon: props.use.weapon, use: props.use.place })
        }
      >
        <span class="grow">
          {props.use.label} <small>{detail()}</small>
        </span>{' '}
        <Rating
          name={props.use.skill}
          natural={ratingOf(active.sheet(), props.use.skill)}
          now={chanceOf(active.world(), props.use.skill, { weapon: props.use.weapon }).result}
          unit="%"
        />
        <Show when={props.editing}>
          <Pencil />
        </Show>
      </Button>
      <Button
        kind="icon"
        aria-label={`Damage of ${props.use.label}`}
        onPress={() => active.play(freeRoll, { notation: damage(), damageFrom: props.use.weapon })}
      >
        <Dices />
      </Button>
    </li>
  );
}

/** `children` go under the list, if there is one. */
export function Weapons(props: { children?: JSX.Element }): JSX.Element {
  const active = useCombat();
  const uses = (): Use[] => allUses(active.sheet());
  const mendable = (isAll: boolean): string[] =>
    [...active.sheet().weapons.keys()].filter(
      (name) => (active.sheet().weaponDamage.get(name) ?? 0) > 0 || (isAll && weaponPointsOf(active.sheet(), name) > 0),
    );
  return (
    <EditableSection
      title="Weapons"
      filled={uses().length > 0}
      add={{ label: 'Add a weapon', act: () => active.play(writeWeapon, {}) }}
    >
      {(editing) => (
        <Show when={uses().length > 0}>
          <ul class="rows">
            <Index each={uses()}>{(use) => <UseRow use={use()} editing={editing()} />}</Index>
          </ul>
          <div class="actions play-only">
            <Button onPress={() => active.play(defending, {})}>Parry or dodge</Button>
            <For each={mendable(editing())}>
              {(weapon) => <Button onPress={() => active.play(mendWeapon, { weapon })}>Mend {weapon}</Button>}
            </For>
          </div>
          {props.children}
        </Show>
      )}
    </EditableSection>
  );
}
