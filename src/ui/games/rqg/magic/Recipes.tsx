import { For, type JSX } from 'solid-js';
import { dismissEffect } from '#games/rqg/core/sheet-commands.ts';
import { describeCost, describeRecipe, effectFrom, isRunning, type Recipe } from '#games/rqg/magic/recipes.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useRqg } from '../core/active.ts';

interface Props {
  recipes: readonly Recipe[];
  nameOf?(recipe: Recipe): string;
  /** How many points of it are known, where that is a limit. */
  mostOf?(recipe: Recipe): number | undefined;
  /** A tap does this instead. */
  onEdit?(recipe: Recipe): unknown;
}

/** Spells and effects, each begun by a tap. One that costs nothing is dismissed by the next. */
export function Recipes(props: Props): JSX.Element {
  const active = useRqg();

  function act(recipe: Recipe): unknown {
    if (props.onEdit) return props.onEdit(recipe);
    const effect = !recipe.cost && effectFrom(active.world(), recipe.name);
    return effect ? active.play(dismissEffect, { id: effect.id }) : active.playQuietly(casting, { recipe });
  }

  return (
    <ul class="button-grid">
      <For each={props.recipes}>
        {(recipe) => (
          <li>
            <Button
              kind="bare"
              class={props.onEdit ? 'tile recipe editing' : 'tile recipe'}
              aria-pressed={isRunning(active.world(), recipe.name)}
              onPress={() => act(recipe)}
            >
              <b>{props.nameOf?.(recipe) ?? recipe.name}</b> <small class="grow">{describeRecipe(recipe)}</small>{' '}
              <small class="cost">{describeCost(recipe, props.mostOf?.(recipe))}</small>
            </Button>
          </li>
        )}
      </For>
    </ul>
  );
}
