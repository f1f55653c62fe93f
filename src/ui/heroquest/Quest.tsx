import { For, type JSX, Show } from 'solid-js';
import { endQuest, type Ledger, ledgerOf } from '#games/heroquest/quest.ts';
import type { HeroEvent } from '#games/heroquest/rules.ts';
import type { Stakes } from '#games/heroquest/state.ts';
import { MOST_INTEREST } from '#games/heroquest/will.ts';
import { describeStakes } from '#games/heroquest/wording.ts';
import { listed } from '#games/words.ts';
import { newId } from '#log/id.ts';
import type { Fields, Values } from '#machines/field.ts';
import { countField, fellowOptions } from '#machines/heroquest/setup.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { Section } from '../parts/Section.tsx';
import { type HeroSeat, useHeroSeat } from './seat.ts';

function stakesFields({ interest, people }: Stakes): Fields {
  return [
    countField('interest', `Personal interest, 0 to ${MOST_INTEREST}`, interest, {
      max: MOST_INTEREST,
      hint: 'Your life, or a loved one’s, depends on it.',
    }),
    countField('people', 'People whose lives depend on it', people, {
      max: 999_999_999,
      hint: 'Each doubling is +1 WILL.',
    }),
  ];
}

const stakesIn = (values: Values): Stakes => ({ interest: values.number('interest'), people: values.number('people') });

function setOut(seat: HeroSeat, values: Values): Promise<void> {
  const { sheet, others } = seat.world();
  const companions = values.list('company');
  const quest = {
    id: newId(),
    name: values.text('name'),
    goal: values.text('goal'),
    myth: values.text('myth'),
    withinTime: values.text('plane') === 'time',
    company: [sheet.name, ...companions.flatMap((id) => others.get(id)?.name ?? [])],
  };
  const began: HeroEvent = { type: 'hero.quest-began', quest, ...stakesIn(values) };
  return seat.edit(
    'Quest',
    [began],
    companions.map((thread) => ({ thread, event: { ...began, interest: 0 } })),
  );
}

function begin(seat: HeroSeat): void {
  const free = fellowOptions(seat.world()).filter(({ id }) => !seat.world().others.get(id)?.hero.quest);
  const planes = [
    { id: 'hero', label: 'The Hero plane' },
    { id: 'time', label: 'Within Time', detail: '−100' },
  ];
  ask({
    title: 'Begin a quest',
    submit: 'Set out',
    fields: [
      { kind: 'text', key: 'name', label: 'Name' },
      { kind: 'one', key: 'plane', label: 'Where', options: planes },
      free.length > 0 && {
        kind: 'many',
        key: 'company',
        label: 'With',
        options: free,
        hint: 'Each sets their own interest afterwards.',
      },
      { kind: 'text', key: 'goal', label: 'What is at stake', optional: true },
      ...stakesFields({ interest: 0, people: 0 }),
      { kind: 'text', key: 'myth', label: 'The myth that it re-enacts', optional: true },
    ],
    onSubmit: (values) => setOut(seat, values),
  });
}

function editStakes(seat: HeroSeat, stakes: Stakes): void {
  ask({
    title: 'Stakes',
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
      <Show when={seat.sheet().hero.quest} fallback={<Button onPress={() => begin(seat)}>Begin a quest</Button>}>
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
