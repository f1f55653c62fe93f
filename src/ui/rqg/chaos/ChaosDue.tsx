import { createMemo, For, type JSX } from 'solid-js';
import { type Due as DueThing, dueOn } from '#games/rqg/chaos/due.ts';
import type { Atonement, Manifestation } from '#games/rqg/chaos/state.ts';
import { counted, listed } from '#games/words.ts';
import { aftermath } from '#machines/chaos/aftermath.ts';
import { atonementWeek } from '#machines/chaos/atonement-week.ts';
import { feature } from '#machines/chaos/feature.ts';
import { manifestation } from '#machines/chaos/manifestation.ts';
import { resistance } from '#machines/chaos/resistance.ts';
import { useHeroDue } from '../../heroquest/due.tsx';
import { Button } from '../../parts/Button.tsx';
import { Due, DueCard } from '../../parts/Due.tsx';
import { type RqgSeat, useRqgSeat } from '../seat.ts';

function deadline(daysLeft: number): string {
  if (daysLeft < 0) return `overdue by ${counted(-daysLeft, 'day')}`;
  return daysLeft === 0 ? 'due today' : `within ${counted(daysLeft, 'day')}`;
}

function manifestationCard(
  seat: RqgSeat,
  { id, cause, dice, timesResisted }: Manifestation,
  daysLeft: number,
): JSX.Element {
  const detail = [cause, deadline(daysLeft), timesResisted > 0 && 'already resisted'].filter(Boolean).join(' · ');
  return (
    <DueCard
      title={dice === 'd20' ? 'Chaos will manifest' : 'Chaos will strike the community'}
      detail={detail}
      urgent={daysLeft <= 0}
    >
      <Button
        kind={timesResisted > 0 ? 'primary' : undefined}
        onPress={() => seat.play(manifestation, { manifestation: id })}
      >
        Resolve
      </Button>
      <Button
        kind={timesResisted > 0 ? undefined : 'primary'}
        onPress={() => seat.play(resistance, { manifestation: id })}
      >
        Resist
      </Button>
    </DueCard>
  );
}

function atonementCard(seat: RqgSeat, { weeksLeft, weeksSpent }: Atonement): JSX.Element {
  return (
    <DueCard
      title={`Atonement: ${counted(weeksLeft, 'week')} to go`}
      detail={`${counted(weeksSpent, 'week')} spent so far. Each moves the date on.`}
    >
      <Button onPress={() => seat.play(atonementWeek, { toTheEnd: true })}>All the weeks</Button>
      <Button kind="primary" onPress={() => seat.play(atonementWeek, { toTheEnd: false })}>
        One week
      </Button>
    </DueCard>
  );
}

function simpleCard(title: string, detail: string, label: string, act: () => unknown): JSX.Element {
  return (
    <DueCard title={title} detail={detail}>
      <Button kind="primary" onPress={act}>
        {label}
      </Button>
    </DueCard>
  );
}

function cardFor(seat: RqgSeat, due: DueThing): JSX.Element {
  switch (due.kind) {
    case 'manifestation':
      return manifestationCard(seat, due.manifestation, due.daysLeft);
    case 'atonement':
      return atonementCard(seat, due.atonement);
    case 'feature':
      return simpleCard('A Chaotic Feature is owed', 'Roll for it, or write it in.', 'Record it', () =>
        seat.play(feature, { feature: due.feature.id }),
      );
    case 'pow-test':
      return simpleCard('A POW test is owed', 'Chaos rose to 50% or more.', 'Roll it', () =>
        seat.play(aftermath, { powTest: due.id }),
      );
    case 'tie':
      return simpleCard('Corruption is undecided', `${listed(due.tied)} are rated the same.`, 'Pick', () =>
        seat.play(aftermath, {}),
      );
  }
}

export function ChaosDue(): JSX.Element {
  const seat = useRqgSeat();
  // A run that is still under way will get to its own POW test.
  const isInHand = (due: DueThing): boolean =>
    due.kind === 'pow-test' && seat.parked().some(({ ticket }) => ticket.id === due.id);
  const due = createMemo(() => dueOn(seat.sheet(), seat.table()).filter((each) => !isInHand(each)));
  const heroic = useHeroDue();
  return (
    <Due count={due().length + heroic().length}>
      <For each={due()}>{(each) => cardFor(seat, each)}</For>
      {heroic()}
    </Due>
  );
}
