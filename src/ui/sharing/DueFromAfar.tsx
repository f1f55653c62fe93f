import { For, type JSX, Show } from 'solid-js';
import type { Ask, CompanyEvent } from '#games/table/company.ts';
import { PlayError } from '#play/errors.ts';
import { eventsOf, requestsFor, settleRequest } from '#play/requests.ts';
import { Button } from '../parts/Button.tsx';
import { DueCard } from '../parts/DueCard.tsx';
import { type Seat, useSeat } from '../shell/seat.ts';
import { useSkein } from '../shell/skein.ts';

const asksOf = (seat: Seat): Ask[] => [...seat.table().asks.values()].filter(({ character }) => character === seat.id);

export function countFromAfar(seat: Seat): number {
  return (
    asksOf(seat).length + [...seat.table().requests.values()].filter(({ character }) => character === seat.id).length
  );
}

/** Rolls that other phones have asked of this character, and changes that they have sent it. */
export function DueFromAfar(): JSX.Element {
  const seat = useSeat();
  const { library } = useSkein();

  // Anyone at the table can write an ask, so it may start only what the game offers for that.
  function roll({ procedure: id, input }: Ask): Promise<void> {
    const { calls, defences = [] } = seat.screens.company;
    const procedure = [...calls.map((call) => call.procedure), ...defences].find(({ machine }) => machine.id === id);
    if (!procedure) throw new PlayError('This version of Skein does not have that roll.');
    return seat.play(procedure, input);
  }

  function skip({ id }: Ask): Promise<void> {
    const declined: CompanyEvent = { type: 'table.roll-answered', id };
    return seat.editTable('Call declined', [declined]);
  }

  return (
    <>
      <For each={asksOf(seat)}>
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
      <For each={requestsFor(library(), seat.id)}>
        {(request) => (
          <DueCard
            title="From another phone"
            detail={eventsOf(library(), request).map(library().modelOf(seat.id).tell).join(' ')}
          >
            <Button onPress={() => settleRequest(library(), request, false)}>Decline</Button>
            <Button kind="primary" onPress={() => settleRequest(library(), request, true)}>
              Apply
            </Button>
          </DueCard>
        )}
      </For>
    </>
  );
}
