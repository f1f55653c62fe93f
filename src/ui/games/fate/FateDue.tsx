import { For, type JSX, Show } from 'solid-js';
import { asSentence } from '#engine/words.ts';
import { answerCompel } from '#games/fate/compels.ts';
import { atStake, type Corrupted, isFull, owingStunts } from '#games/fate/corruption.ts';
import { corruptionStunt } from '#machines/fate/corruption-stunt.ts';
import { mark } from '#machines/fate/mark.ts';
import { Due } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { useFate, useIsAnothers } from './active.ts';

function Compels(): JSX.Element {
  const [active, isAnothers] = [useFate(), useIsAnothers()];
  return (
    <For each={[...active.sheet().compels]}>
      {([id, { aspect, complication }]) => (
        <DueCard
          title={aspect ? `A compel on “${aspect}”` : 'A compel'}
          detail={`${complication && asSentence(complication)} ${isAnothers() ? 'Their player has yet to answer.' : 'Accept it and gain a fate point, or pay one to refuse.'}`}
        >
          <Show
            when={!isAnothers()}
            fallback={<Button onPress={() => active.play(answerCompel, { id, answer: 'withdraw' })}>Withdraw</Button>}
          >
            <Button
              disabled={active.sheet().fatePoints === 0}
              onPress={() => active.play(answerCompel, { id, answer: 'refuse' })}
            >
              Refuse
            </Button>
            <Button kind="primary" onPress={() => active.play(answerCompel, { id, answer: 'accept' })}>
              Accept
            </Button>
          </Show>
        </DueCard>
      )}
    </For>
  );
}

export function FateDue(): JSX.Element {
  const active = useFate();
  const owing = (): Corrupted[] => (active.sheet().gone ? [] : owingStunts(active.sheet()));
  // A run that is still under way will deal with the clock that it filled.
  const isInHand = (): boolean => active.parked().some(({ asking }) => asking?.machine.states.marking);
  const hasFullClock = (): boolean => isFull(active.sheet()) && !active.sheet().gone && !isInHand();
  return (
    <Due count={owing().length + Number(hasFullClock()) + active.sheet().compels.size}>
      <Compels />
      <Show when={hasFullClock()}>
        <DueCard title="The clock is full" detail={`It will ${atStake(active.sheet())}.`} urgent>
          <Button kind="primary" onPress={() => active.play(mark, { cause: '', marks: 0 })}>
            Face it
          </Button>
        </DueCard>
      </Show>
      <For each={owing()}>
        {({ text, corruption: { id } }) => (
          <DueCard title={`A corruption stunt for “${text}”`} detail="Write it at your next milestone, or in downtime.">
            <Button onPress={() => active.play(corruptionStunt, { corruption: id, when: 'downtime' })}>Write it</Button>
          </DueCard>
        )}
      </For>
    </Due>
  );
}
