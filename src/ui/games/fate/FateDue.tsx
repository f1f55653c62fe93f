import { For, type JSX, Show } from 'solid-js';
import { atStake, type Corrupted, isFull, owingStunts } from '#games/fate/corruption.ts';
import { corruptionStunt } from '#machines/fate/corruption-stunt.ts';
import { mark } from '#machines/fate/mark.ts';
import { Due } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { useFate } from './active.ts';

export function FateDue(): JSX.Element {
  const active = useFate();
  const owing = (): Corrupted[] => (active.sheet().gone ? [] : owingStunts(active.sheet()));
  // A run that is still under way will deal with the clock that it filled.
  const isInHand = (): boolean => active.parked().some(({ asking }) => asking?.machine.states.marking);
  const hasFullClock = (): boolean => isFull(active.sheet()) && !active.sheet().gone && !isInHand();
  return (
    <Due count={owing().length + Number(hasFullClock())}>
      <Show when={hasFullClock()}>
        <DueCard title="The clock is full" detail={`It will ${atStake(active.sheet())}.`} urgent>
          <Button kind="primary" onPress={() => active.play(mark, { cause: '', marks: 0 })}>
            Face it
          </Button>
        </DueCard>
      </Show>
      <For each={owing()}>
        {({ text, corruption: { id } }) => (
          <DueCard title="A corruption stunt to write" detail={`It comes from “${text}”. When do you gain it?`}>
            <Button onPress={() => active.play(corruptionStunt, { corruption: id, when: 'downtime' })}>
              In downtime
            </Button>
            <Button onPress={() => active.play(corruptionStunt, { corruption: id, when: 'milestone' })}>
              At a milestone
            </Button>
          </DueCard>
        )}
      </For>
    </Due>
  );
}
