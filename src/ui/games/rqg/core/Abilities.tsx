import Check from 'lucide-solid/icons/check';
import Pencil from 'lucide-solid/icons/pencil';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { signed } from '#dice/working.ts';
import { capitalised } from '#engine/words.ts';
import { categoryOf, highestFirst, namesOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { KIND_NAMES, writeAbility } from '#games/rqg/core/ability-commands.ts';
import { chanceOf, characteristicsOf } from '#games/rqg/core/chance.ts';
import { CATEGORIES, type Category, modifierWorking } from '#games/rqg/core/characteristics.ts';
import { modifierFigure } from '#games/rqg/core/figures.ts';
import type { Ability } from '#games/rqg/core/state.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useRqg } from './active.ts';
import { EditableSection } from './EditableSection.tsx';
import { explain } from './explain.ts';
import { Glyph } from './Glyph.tsx';
import { Rating } from './Rating.tsx';
import { RunePairs } from './RunePairs.tsx';

interface Listing {
  kind: Ability['kind'];
  editing: boolean;
  corrupted?: readonly string[];
  /** Gives the way to roll an ability that has a rule of its own. */
  ruleFor?(name: string): (() => unknown) | false;
}

function AbilityButton(props: Listing & { name: string }): JSX.Element {
  const isCorrupted = (): boolean => props.corrupted?.includes(props.name) ?? false;
  const active = useRqg();
  const rating = (): number => ratingOf(active.sheet(), props.name);
  const act = (): unknown =>
    props.editing
      ? active.play(writeAbility, { kind: props.kind, name: props.name })
      : (props.ruleFor?.(props.name) || (() => active.play(abilityRoll, { ability: props.name })))();
  return (
    <li>
      <Button
        kind="bare"
        class={`ability ${props.kind === 'rune' ? 'tile' : 'row'} ${isCorrupted() ? 'corrupted' : ''}`}
        onPress={act}
      >
        <Show when={props.kind === 'rune'}>
          <Glyph rune={props.name} />
        </Show>
        <span class="grow name">
          {props.name}{' '}
          <Show when={isCorrupted()}>
            <small>corrupted</small>
          </Show>
        </span>{' '}
        <Show when={active.sheet().checks.has(props.name)}>
          <Check class="check" role="img" aria-label="checked" />
        </Show>{' '}
        <Rating
          name={props.name}
          natural={rating()}
          now={props.editing ? rating() : chanceOf(active.world(), props.name).result}
          unit="%"
        />
        <Show when={props.editing}>
          <Pencil class="editable" />
        </Show>
      </Button>
    </li>
  );
}

function AbilityList(props: Listing & { names: readonly string[] }): JSX.Element {
  const button = (name: string): JSX.Element => <AbilityButton {...props} name={name} />;
  return (
    <Show when={props.kind !== 'rune'} fallback={<RunePairs names={props.names}>{button}</RunePairs>}>
      <ul class="columns">
        <For each={props.names}>{button}</For>
      </ul>
    </Show>
  );
}

function SkillCategory(props: Listing & { category: Category; names: readonly string[] }): JSX.Element {
  const active = useRqg();
  const names = createMemo(() =>
    props.names
      .filter((name) => categoryOf(active.sheet(), name) === props.category)
      .sort((a, b) => a.localeCompare(b)),
  );
  const modifier = createMemo(() => modifierWorking(props.category, characteristicsOf(active.world())));
  const figure = (): string => modifierFigure(props.category).name;
  return (
    <Show when={names().length > 0}>
      <h3 class="category">
        {capitalised(props.category)}{' '}
        <Show when={modifier().terms.length > 0}>
          <Button kind="bare" data-figure={figure()} onPress={() => explain(figure(), modifier())}>
            {signed(modifier().result)}
          </Button>
        </Show>
      </h3>
      <AbilityList {...props} names={names()} />
    </Show>
  );
}

/** One kind of ability. A tap rolls it, or changes it while editing. */
export function Abilities(props: Omit<Listing, 'editing'>): JSX.Element {
  const active = useRqg();
  const names = createMemo(() => highestFirst(active.sheet(), namesOf(active.sheet(), props.kind)));
  return (
    <EditableSection
      title={`${KIND_NAMES[props.kind]}s`}
      filled={names().length > 0}
      add={{ label: `Add a ${KIND_NAMES[props.kind]}`, act: () => active.play(writeAbility, { kind: props.kind }) }}
    >
      {(editing) => (
        <Show
          when={props.kind === 'skill'}
          fallback={<AbilityList kind={props.kind} corrupted={props.corrupted} editing={editing()} names={names()} />}
        >
          <For each={CATEGORIES}>
            {(category) => <SkillCategory {...props} editing={editing()} category={category} names={names()} />}
          </For>
        </Show>
      )}
    </EditableSection>
  );
}
