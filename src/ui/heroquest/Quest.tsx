import { For, type JSX, Show } from 'solid-js';
import { endQuest, type Ledger, ledgerOf } from '#games/heroquest/quest.ts';
import type { Stakes } from '#games/heroquest/state.ts';
import { describeStakes } from '#games/heroquest/wording.ts';
import { listed } from '#games/words.ts';
import { settingOut, stakesFields, stakesIn } from '#machines/heroquest/setting-out.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { Section } from '../parts/Section.tsx';
import { type HeroSeat, useHeroSeat } from './seat.ts';

function editStakes(seat: HeroSeat, stakes: Stakes): void {
  ask({
    title: 'Stakes',
    corrects: true,
    fields: stakesFields(stakes),
    onSubmit: (values) => seat.edit('Stakes', [{ type: 'hero.stakes-set', ...stakesIn(values) }]),
  });
}

function end(seat: HeroSeat): void {
  const { sheet, others } = seat.world();
  const company = [...others].filter(([, other]) => other.hero.quest?.id === sheet.hero.quest?.id);
  const theirs = company.flatMap(([thread, other]) => endQuest(other).map((event) => ({ thread, event })));
  ask({
    title: 'End the quest',
    help: 'Its WILL, and the Spirit of Responsibility, Hate and Love, end with it.',
    submit: 'Come home',
    fields: [company.length > 0 && { kind: 'toggle', key: 'all', label: 'For the whole company', initial: true }],
    onSubmit: (values) => seat.edit('Quest', endQuest(seat.sheet()), values.flag('all') ? theirs : []),
  });
}

function Outcome(props: { ledger: Ledger }): JSX.Element {
  return (
    <dl class="ledger">
      <dt data-tone="good">Won</dt>
      <dd>{props.ledger.won.join(' · ') || 'Nothing'}</dd>
      <dt data-tone="bad">Lost</dt>
      <dd>{props.ledger.lost.join(' · ') || 'Nothing'}</dd>
    </dl>
  );
}

export function Quest(): JSX.Element {
  const seat = useHeroSeat();
  return (
    <Section title="Quest">
      <Show
        when={seat.sheet().hero.quest}
        fallback={<Button onPress={() => seat.play(settingOut, {})}>Begin a quest</Button>}
      >
        {(quest) => (
          <div class="panel">
            <div>
              <h3>{quest().name}</h3>
              <p>{quest().goal}</p>
              <small>
                {listed(quest().company)}, {quest().withinTime ? 'within Time' : 'on the Hero plane'}
                {quest().myth && `, re-enacting ${quest().myth}`}. {describeStakes(quest())}
              </small>
            </div>
            <Outcome ledger={ledgerOf(seat.sheet())} />
            <div class="actions">
              <Button onPress={() => editStakes(seat, quest())}>Stakes</Button>
              <Button onPress={() => end(seat)}>End the quest</Button>
            </div>
          </div>
        )}
      </Show>
      <For each={seat.sheet().hero.pastQuests.toReversed()}>
        {(past) => (
          <details class="past-quest">
            <summary>{past.name}</summary>
            <Outcome ledger={past} />
          </details>
        )}
      </For>
    </Section>
  );
}
