import { For, type JSX, Show } from 'solid-js';
import { type Message, say } from '#engine/message.ts';
import { listed } from '#engine/words.ts';
import { type Ledger, ledgerOf } from '#games/rqg/heroquest/quest.ts';
import { beginQuest, comeHome, setStakes } from '#games/rqg/heroquest/quest-commands.ts';
import { describeStakes } from '#games/rqg/heroquest/wording.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { LeadOn } from '../stations/Plans.tsx';
import { Stations } from '../stations/Stations.tsx';
import { useHero } from './active.ts';

function Outcome(props: { ledger: Ledger }): JSX.Element {
  const lines = (entries: readonly Message[]): JSX.Element => (
    <dd>{entries.map((each) => say(each)).join('\n') || 'Nothing'}</dd>
  );
  return (
    <dl class="ledger">
      <dt data-tone="good">Won</dt>
      {lines(props.ledger.won)}
      <dt data-tone="bad">Lost</dt>
      {lines(props.ledger.lost)}
    </dl>
  );
}

export function Quest(): JSX.Element {
  const active = useHero();
  return (
    <Section title="Quest">
      <Show
        when={active.sheet().hero.quest}
        fallback={<Button onPress={() => active.play(beginQuest, {})}>Begin a quest</Button>}
      >
        {(quest) => (
          <div class="panel">
            <div>
              <h3>{quest().name}</h3>
              <p>{quest().goal}</p>
              <small>
                {listed(quest().company)}, {quest().withinTime ? 'in the mortal world' : 'on the Hero plane'}
                {quest().myth && `, re-enacting ${quest().myth}`}. {describeStakes(quest())}
              </small>
            </div>
            <Stations />
            <LeadOn />
            <Outcome ledger={ledgerOf(active.sheet())} />
            <div class="actions">
              <Button onPress={() => active.play(setStakes, {})}>Stakes</Button>
              <Button onPress={() => active.play(comeHome, {})}>End the quest</Button>
            </div>
          </div>
        )}
      </Show>
      <For each={active.sheet().hero.pastQuests.toReversed()}>
        {(past, place) => (
          <details class="past-quest" open={place() === 0 && !active.sheet().hero.quest}>
            <summary>Finished: {past.name}</summary>
            <Outcome ledger={past} />
          </details>
        )}
      </For>
    </Section>
  );
}
