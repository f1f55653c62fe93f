import { For, type JSX, Show } from 'solid-js';
import { listed } from '#engine/words.ts';
import { endQuest, type Ledger, ledgerOf } from '#games/rqg/heroquest/quest.ts';
import type { Stakes } from '#games/rqg/heroquest/state.ts';
import { describeStakes } from '#games/rqg/heroquest/wording.ts';
import { settingOut, stakesFields, stakesIn } from '#machines/rqg/heroquest/setting-out.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { type ActiveHero, useHero } from './seat.ts';

function editStakes(active: ActiveHero, stakes: Stakes): void {
  ask({
    title: 'Stakes',
    corrects: true,
    fields: stakesFields(stakes),
    onSubmit: (values) => active.edit('Stakes', [{ type: 'hero.stakes-set', ...stakesIn(values) }]),
  });
}

function end(active: ActiveHero): void {
  const { sheet, others } = active.world();
  const company = [...others].filter(([, other]) => other.hero.quest?.id === sheet.hero.quest?.id);
  const theirs = company.flatMap(([thread, other]) => endQuest(other).map((event) => ({ thread, event })));
  ask({
    title: 'End the quest',
    help: 'Its WILL, and the Spirit of Responsibility, Hate and Love, end with it.',
    submit: 'Come home',
    fields: [company.length > 0 && { kind: 'toggle', key: 'all', label: 'For the whole company', initial: true }],
    onSubmit: (values) => active.edit('Quest', endQuest(active.sheet()), values.flag('all') ? theirs : []),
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
  const active = useHero();
  return (
    <Section title="Quest">
      <Show
        when={active.sheet().hero.quest}
        fallback={<Button onPress={() => active.play(settingOut, {})}>Begin a quest</Button>}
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
            <Outcome ledger={ledgerOf(active.sheet())} />
            <div class="actions">
              <Button onPress={() => editStakes(active, quest())}>Stakes</Button>
              <Button onPress={() => end(active)}>End the quest</Button>
            </div>
          </div>
        )}
      </Show>
      <For each={active.sheet().hero.pastQuests.toReversed()}>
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
