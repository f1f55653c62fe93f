import { For, type JSX } from 'solid-js';
import { say } from '#engine/message.ts';
import { dismissEffect } from '#games/rqg/core/sheet-commands.ts';
import { describeCost, describeRecipe, effectFrom, type Recipe } from '#games/rqg/magic/recipes.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { useRqg } from '../core/active.ts';

/** Effects that one tap begins, and the next dismisses: after asking, if points were paid. With `onEdit`, a tap does that instead. */
export function Recipes(props: { recipes: readonly Recipe[]; onEdit?: (recipe: Recipe) => unknown }): JSX.Element {
  const active = useRqg();

  function act(recipe: Recipe): unknown {
    if (props.onEdit) return props.onEdit(recipe);
    const effect = effectFrom(active.world(), recipe.name);
    if (!effect) return active.playQuietly(casting, { recipe });
    const dismiss = (): Promise<void> => active.play(dismissEffect, { id: effect.id });
    if (!recipe.cost) return dismiss();
    return ask({
      title: `${say(effect.name)} is in effect`,
      help: 'Dismissing it gives no points back.',
      fields: [],
      submit: 'Keep it',
      onSubmit: () => undefined,
      other: { label: 'Dismiss it', act: dismiss },
    });
  }

  return (
    <ul class="button-grid">
      <For each={props.recipes}>
        {(recipe) => (
          <li>
            <Button
              kind="bare"
              class={props.onEdit ? 'tile recipe editing' : 'tile recipe'}
              aria-pressed={effectFrom(active.world(), recipe.name) !== undefined}
              onPress={() => act(recipe)}
            >
              <b>{recipe.name}</b> <small class="grow">{describeRecipe(recipe)}</small>{' '}
              <small class="cost">{describeCost(recipe)}</small>
            </Button>
          </li>
        )}
      </For>
    </ul>
  );
}
