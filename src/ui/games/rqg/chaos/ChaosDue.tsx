import type { Accessor } from 'solid-js';
import { createMemo, type JSX } from 'solid-js';
import { say } from '#engine/message.ts';
import { isShared } from '#engine/shared-table.ts';
import { counted, listed } from '#engine/words.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { type Due as DueThing, dueOn } from '#games/rqg/chaos/due.ts';
import type { Atonement, Manifestation } from '#games/rqg/chaos/state.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { aftermath } from '#machines/rqg/chaos/aftermath.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { feature } from '#machines/rqg/chaos/feature.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import type { ActiveChaos } from './active.ts';
import { useChaos } from './active.ts';

function deadline(daysLeft: number): string {
  if (daysLeft < 0) return `overdue by ${counted(-daysLeft, 'day')}`;
  return daysLeft === 0 ? 'due today' : `within ${counted(daysLeft, 'day')}`;
}

function manifestationCard(
  active: ActiveChaos,
  { id, cause, dice, timesResisted }: Manifestation,
  daysLeft: number,
): JSX.Element {
  const detail = [say(cause), deadline(daysLeft), timesResisted > 0 && 'resistance failed'].filter(Boolean).join(' · ');
  return (
    <DueCard
      title={dice === 'd20' ? 'Chaos will manifest' : 'Chaos will strike the community'}
      detail={detail}
      urgent={daysLeft <= 0}
    >
      <Button
        kind={timesResisted > 0 ? 'primary' : undefined}
        onPress={() => active.play(manifestation, { manifestation: id })}
      >
        Let it happen
      </Button>
      <Button
        kind={timesResisted > 0 ? 'quiet' : 'primary'}
        onPress={() => active.play(resistance, { manifestation: id })}
      >
        {timesResisted > 0 ? 'Ask for another try' : 'Resist'}
      </Button>
    </DueCard>
  );
}

function atonementCard(active: ActiveChaos, { weeksLeft, weeksSpent }: Atonement): JSX.Element {
  return (
    <DueCard
      title={`Atonement: ${counted(weeksLeft, 'week')} to go`}
      detail={`${counted(weeksSpent, 'week')} spent so far.${isShared(active.table()) ? '' : ' Each moves the date on.'}`}
    >
      <Button onPress={() => active.play(atonementWeek, { toTheEnd: true })}>All the weeks</Button>
      <Button kind="primary" onPress={() => active.play(atonementWeek, { toTheEnd: false })}>
        One week
      </Button>
    </DueCard>
  );
}

/** Nothing is owed yet, but a player who has never met Chaos would not know what the check leads to. */
function firstCheckCard(active: ActiveChaos): JSX.Element {
  return (
    <DueCard
      title="Chaos has an experience check"
      detail="Its experience roll will give you the Chaos Rune. Atone before then to clear it."
    >
      <Button onPress={() => active.play(experience, { ability: CHAOS })}>Roll it now</Button>
      <Button kind="primary" onPress={() => active.play(atonement, {})}>
        Begin to atone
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

function cardFor(active: ActiveChaos, due: DueThing): JSX.Element {
  switch (due.kind) {
    case 'manifestation':
      return manifestationCard(active, due.manifestation, due.daysLeft);
    case 'atonement':
      return atonementCard(active, due.atonement);
    case 'date':
      return (
        <DueCard
          title={`Atoned until ${active.game.calendar.format(due.day)}`}
          detail="To keep your atonement secret, the table’s date has not moved. Only the gamemaster moves it."
        />
      );
    case 'feature':
      return simpleCard('A Chaotic Feature is owed', 'Find out what it is, and put it on the sheet.', 'Record it', () =>
        active.play(feature, { feature: due.feature.id }),
      );
    case 'pow-test':
      return simpleCard(
        'A POW test is owed',
        'Chaos is at 50% or more, and has risen. Roll POW × 5, or gain a Chaotic Feature.',
        'Roll it',
        () => active.play(aftermath, { powTest: due.id }),
      );
    case 'tie':
      return simpleCard('Which does Chaos corrupt?', `${listed(due.tied)} are rated the same.`, 'Pick', () =>
        active.play(aftermath, {}),
      );
  }
}

/** The cards that Chaos adds to what is due. */
export function useChaosDue(): Accessor<JSX.Element[]> {
  const active = useChaos();
  const waiting = () => active.parked().flatMap(({ ticket, status }) => (status === 'waiting' ? ticket : []));
  // A run that is still under way will get to its own POW test, and a resistance to its price.
  function isInHand(due: DueThing): boolean {
    if (due.kind === 'pow-test') return waiting().some(({ id }) => id === due.id);
    return (
      due.kind === 'manifestation' &&
      due.manifestation.timesResisted > 0 &&
      waiting().some(
        ({ procedure, input }) => procedure === resistance && Object(input).manifestation === due.manifestation.id,
      )
    );
  }
  const isFirstCheck = createMemo(
    () => active.sheet().checks.has(CHAOS) && chaosOf(active.sheet()) === 0 && !active.sheet().atonement,
  );
  return createMemo(() => [
    ...dueOn(active.sheet(), active.table())
      .filter((due) => !isInHand(due))
      .map((due) => cardFor(active, due)),
    ...(isFirstCheck() ? [firstCheckCard(active)] : []),
  ]);
}
