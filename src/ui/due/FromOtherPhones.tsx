import { For, type JSX, Show } from 'solid-js';
import { PlayError } from '#engine/errors.ts';
import type { Ask } from '#engine/shared-table.ts';
import { answerRequest, askedFor, asksOf, eventsIn, requestsFor, skipCall } from '#games/common/remote-commands.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';

/** Rolls that other phones have asked of this character, and changes that they have sent it. */
export function FromOtherPhones(): JSX.Element {
  const active = useActiveCharacter();
  function roll(ask: Ask): Promise<void> {
    const asked = askedFor(active.game, ask);
    if (!asked) throw new PlayError('This version of Skein does not have that roll.');
    return active.play(asked.procedure, asked.input);
  }

  return (
    <>
      <For each={asksOf(active.world())}>
        {(ask) => (
          <DueCard
            title={ask.title}
            detail={ask.isAwaited ? 'Another phone is waiting for your roll.' : 'This roll has been called for.'}
            urgent={ask.isAwaited}
          >
            <Show when={!ask.isAwaited}>
              <Button onPress={() => active.play(skipCall, { id: ask.id })}>Skip</Button>
            </Show>
            <Button kind="primary" onPress={() => roll(ask)}>
              Roll it
            </Button>
          </DueCard>
        )}
      </For>
      <For each={requestsFor(active.world())}>
        {(request) => (
          <DueCard
            title="From another phone"
            detail={eventsIn(active.game, request).map(active.game.character.tell).join(' ')}
          >
            <Button onPress={() => active.play(answerRequest, { id: request.id, applied: false })}>Decline</Button>
            <Button kind="primary" onPress={() => active.play(answerRequest, { id: request.id, applied: true })}>
              Apply
            </Button>
          </DueCard>
        )}
      </For>
    </>
  );
}
