import Search from 'lucide-solid/icons/search';
import { type JSX, onMount, Show } from 'solid-js';
import type { ChoicePrompt } from '#engine/prompt.ts';
import { Button } from '#ui/kit/Button.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';

interface Props {
  prompt: ChoicePrompt;
  /** The page is long enough to be searched. */
  isLong: boolean;
  sought: string | undefined;
  onSeek(sought: string | undefined): void;
  onEnter(): void;
}

/** Says which page this is, however far it is scrolled, and finds a line in a long one. */
export function PageHeading(props: Props): JSX.Element {
  function box(): JSX.Element {
    let input: HTMLInputElement | undefined;
    onMount(() => input?.focus());
    return (
      <>
        <input
          ref={input}
          type="text"
          aria-label={`Find in ${props.prompt.title}`}
          placeholder={`Find in ${props.prompt.title}`}
          autocomplete="off"
          enterkeyhint="next"
          maxlength="60"
          onFocus={({ currentTarget }) => {
            currentTarget.select();
            props.onSeek(currentTarget.value);
          }}
          onInput={({ currentTarget }) => props.onSeek(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && props.onEnter()}
        />
        <CrossButton label="Show the whole page" onPress={() => props.onSeek(undefined)} />
      </>
    );
  }
  return (
    <header class="page-heading">
      <Show when={props.sought === undefined} fallback={box()}>
        <h3>{props.prompt.title}</h3>
        <small class="grow">
          {props.prompt.page?.number} of {props.prompt.page?.of}
        </small>
        <Show when={props.isLong}>
          <Button kind="quiet" onPress={() => props.onSeek('')}>
            <Search /> Find
          </Button>
        </Show>
      </Show>
    </header>
  );
}
