import Check from 'lucide-solid/icons/check';
import Pencil from 'lucide-solid/icons/pencil';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { highestFirst, namesOf, ratingOf } from '#games/rqg/abilities.ts';
import { chanceOf } from '#games/rqg/chance.ts';
import { allCorrupted } from '#games/rqg/chaos/corruption.ts';
import type { Ability } from '#games/rqg/state.ts';
import { abilityRoll } from '#machines/rqg/ability-roll.ts';
import { Button } from '../parts/Button.tsx';
import { Section } from '../parts/Section.tsx';
import { editAbility, KIND_NAMES } from './ability-forms.ts';
import { Glyph } from './Glyph.tsx';
import { useRqgSeat } from './seat.ts';

function AbilityButton(props: {
  name: string;
  kind: Ability['kind'];
  corrupted: boolean;
  editing: boolean;
}): JSX.Element {
  const seat = useRqgSeat();
  const chance = (): number => chanceOf(seat.world(), props.name).result;
  const rating = (): number => ratingOf(seat.sheet(), props.name);
  const act = (): unknown =>
    props.editing ? editAbility(seat, props.kind, props.name) : seat.play(abilityRoll, { ability: props.name });
  return (
    <li>
      <Button
        kind="bare"
        class={`ability ${props.kind === 'rune' ? 'tile' : 'row'} ${props.corrupted ? 'corrupted' : ''}`}
        onPress={act}
      >
        <Show when={props.kind === 'rune'}>
          <Glyph rune={props.name} />
        </Show>
        <span class="grow name">
          {props.name}{' '}
          <Show when={props.corrupted}>
            <small>corrupted</small>
          </Show>
        </span>{' '}
        <Show when={seat.sheet().checks.has(props.name)}>
          <Check class="check" role="img" aria-label="checked" />
        </Show>{' '}
        <span class="rating" data-figure={props.name}>
          <Show when={!props.editing && chance() !== rating()} fallback={`${rating()}%`}>
            <s>{rating()}</s> {chance()}%
          </Show>
        </span>
        <Show when={props.editing}>
          <Pencil class="editable" />
        </Show>
      </Button>
    </li>
  );
}

/** One kind of ability. A tap rolls it, or changes it while editing. */
export function Abilities(props: { kind: Ability['kind'] }): JSX.Element {
  const seat = useRqgSeat();
  const [editing, setEditing] = createSignal(false);
  const corrupted = createMemo(() => allCorrupted(seat.sheet()));
  const names = createMemo(() => {
    const own = namesOf(seat.sheet(), props.kind);
    return props.kind === 'skill' ? own.sort((a, b) => a.localeCompare(b)) : highestFirst(seat.sheet(), own);
  });
  const title = (): string => `${KIND_NAMES[props.kind]}s`;

  return (
    <Section
      title={title()}
      aside={
        <>
          <Show when={names().length > 0}>
            <Button
              kind="icon"
              aria-label={`Edit ${title()}`}
              aria-pressed={editing()}
              onPress={() => setEditing(!editing())}
            >
              <Pencil />
            </Button>
          </Show>
          <Button
            kind="quiet"
            aria-label={`Add a ${KIND_NAMES[props.kind]}`}
            onPress={() => editAbility(seat, props.kind)}
          >
            <Plus /> Add
          </Button>
        </>
      }
    >
      <Show when={names().length > 0}>
        <ul class={props.kind === 'rune' ? 'tiles' : 'rows'}>
          <For each={names()}>
            {(name) => (
              <AbilityButton name={name} kind={props.kind} corrupted={corrupted().includes(name)} editing={editing()} />
            )}
          </For>
        </ul>
      </Show>
    </Section>
  );
}
