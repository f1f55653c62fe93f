import { For, type JSX, Show } from 'solid-js';
import { PlayError } from '#engine/errors.ts';
import type { Ask, SharedEvent } from '#engine/shared-table.ts';
import { answerRequest, eventsOf, requestsFor } from '#play/requests.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { useSkein } from '#ui/kit/skein.ts';

const asksOf = (active: ActiveCharacter): Ask[] =>
  [...active.table().asks.values()].filter(({ character }) => character === active.id);

export function countFromOtherPhones(active: ActiveCharacter): number {
  return (
    asksOf(active).length +
    [...active.table().requests.values()].filter(({ character }) => character === active.id).length
  );
}

/** Rolls that other phones have asked of this character, and changes that they have sent it. */
export function FromOtherPhones(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();

  // Anyone at the table can write an ask, so it may start only what the game offers for that.
  function roll({ procedure: id, input }: Ask): Promise<void> {
    const { calls, defences = [] } = active.screens.company;
    const procedure = [...calls.map((call) => call.procedure), ...defences].find(({ machine }) => machine.id === id);
    if (!procedure) throw new PlayError('This version of Skein does not have that roll.');
    return active.play(procedure, input);
  }

  function skip({ id }: Ask): Promise<void> {
    const declined: SharedEvent = { type: 'table.roll-answered', id };
    return active.editTable('Call declined', [declined]);
  }

  return (
    <>
      <For each={asksOf(active)}>
        {(ask) => (
          <DueCard
            title={ask.title}
            detail={ask.isAwaited ? 'Another phone is waiting for your roll.' : 'This roll has been called for.'}
            urgent={ask.isAwaited}
          >
            <Show when={!ask.isAwaited}>
              <Button onPress={() => skip(ask)}>Skip</Button>
            </Show>
            <Button kind="primary" onPress={() => roll(ask)}>
              Roll it
            </Button>
          </DueCard>
        )}
      </For>
      <For each={requestsFor(library(), active.id)}>
        {(request) => (
          <DueCard
            title="From another phone"
            detail={eventsOf(library(), request).map(library().modelOf(active.id).tell).join(' ')}
          >
            <Button onPress={() => answerRequest(library(), request, false)}>Decline</Button>
            <Button kind="primary" onPress={() => answerRequest(library(), request, true)}>
              Apply
            </Button>
          </DueCard>
        )}
      </For>
    </>
  );
}
