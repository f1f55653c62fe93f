import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { Choice } from '#engine/prompt.ts';
import { capitalised } from '#engine/words.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { Switch } from '#ui/kit/Switch.tsx';
import type { Send } from './Prompts.tsx';

export function ChoiceList(props: { choices: readonly Choice[]; send: Send }): JSX.Element {
  const gamemaster = useGamemaster();
  const [overruled, setOverruled] = createSignal(false);
  const buttons = (isPinned: boolean): JSX.Element => (
    <Index each={props.choices.filter((choice) => Boolean(choice.isPinned) === isPinned)}>
      {(choice) => (
        <Button
          class="choice"
          disabled={choice().refused !== undefined && !overruled()}
          onPress={() =>
            props.send({ choice: choice().id, override: choice().refused ? { refusal: true } : undefined })
          }
        >
          <strong>{choice().label}</strong> <small>{choice().refused ?? choice().detail}</small>
        </Button>
      )}
    </Index>
  );
  return (
    <>
      <div class="stack choice-list">
        {buttons(false)}
        <Show when={props.choices.some(({ refused }) => refused)}>
          <Switch
            label={`${capitalised(gamemaster)} allows it`}
            on={overruled()}
            onToggle={() => setOverruled(!overruled())}
          />
        </Show>
      </div>
      <Show when={props.choices.some(({ isPinned }) => isPinned)}>
        <div class="card-foot pinned-choices">{buttons(true)}</div>
      </Show>
    </>
  );
}
