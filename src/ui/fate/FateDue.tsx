import { For, type JSX, Show } from 'solid-js';
import { atStake, type Corrupted, isFull, owingStunts } from '#games/fate/corruption.ts';
import { corruptionStunt } from '#machines/fate/corruption-stunt.ts';
import { mark } from '#machines/fate/mark.ts';
import { Button } from '../parts/Button.tsx';
import { Due, DueCard } from '../parts/Due.tsx';
import { useFateSeat } from './seat.ts';

export function FateDue(): JSX.Element {
  const seat = useFateSeat();
  const owing = (): Corrupted[] => (seat.sheet().gone ? [] : owingStunts(seat.sheet()));
  // A run that is still under way will deal with the clock that it filled.
  const isInHand = (): boolean =>
    seat.parked().some(({ status, ticket }) => status === 'waiting' && ticket.procedure?.machine.states.marking);
  const hasFullClock = (): boolean => isFull(seat.sheet()) && !seat.sheet().gone && !isInHand();
  return (
    <Due count={owing().length + Number(hasFullClock())}>
      <Show when={hasFullClock()}>
        <DueCard title="The clock is full" detail={`It takes ${atStake(seat.sheet())}.`} urgent>
          <Button kind="primary" onPress={() => seat.play(mark, { cause: '', marks: 0 })}>
            Face it
          </Button>
        </DueCard>
      </Show>
      <For each={owing()}>
        {({ text, corruption: { id } }) => (
          <DueCard title="A corruption stunt is owed" detail={`Write one for “${text}”.`}>
            <Button onPress={() => seat.play(corruptionStunt, { corruption: id, when: 'downtime' })}>
              In downtime
            </Button>
            <Button onPress={() => seat.play(corruptionStunt, { corruption: id, when: 'milestone' })}>
              At a milestone
            </Button>
          </DueCard>
        )}
      </For>
    </Due>
  );
}
