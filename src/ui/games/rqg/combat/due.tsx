import { type Accessor, createMemo, type JSX } from 'solid-js';
import { counted } from '#engine/words.ts';
import { bleedingOf, isDying, roundsOwed } from '#games/rqg/combat/peril.ts';
import { bleed, catchUp, die, revive } from '#games/rqg/combat/peril-commands.ts';
import { mortalWounds } from '#games/rqg/combat/wounds.ts';
import { fumbling } from '#machines/rqg/combat/fumbling.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { useCombat } from './active.ts';

/** What must be settled before a fighter goes on. */
export function useFightDue(): Accessor<JSX.Element[]> {
  const active = useCombat();
  const owed = createMemo(() => roundsOwed(active.world()));
  const fumbles = createMemo(() => active.sheet().fumbles);
  return createMemo(() => [
    ...(owed() > 0
      ? [
          <DueCard
            urgent
            title={`${counted(owed(), 'round')} ended on another phone`}
            detail="Catching up takes what you bled in that time. If you are then dying, you die."
          >
            <Button kind="primary" onPress={() => active.play(catchUp, {})}>
              Catch up
            </Button>
          </DueCard>,
        ]
      : []),
    ...[...fumbles()].map(([fumble, weapon]) => (
      <DueCard title={`A fumble with ${weapon}`}>
        <Button kind="primary" onPress={() => active.play(fumbling, { fumble })}>
          What goes wrong?
        </Button>
      </DueCard>
    )),
  ]);
}

/** What a body needs, for the sheet. In a fight, the end of each round sees to the bleeding and the dying. */
export function useBodyDue(): Accessor<JSX.Element[]> {
  const active = useCombat();
  const isAtPeace = (): boolean => !active.world().fight?.fighters.has(active.id);
  const bleeding = createMemo(() => (isAtPeace() ? bleedingOf(active.world()) : 0));
  const isAtTheEnd = createMemo(() => isAtPeace() && isDying(active.world()));
  const hasDied = createMemo(() => active.sheet().hasDied);
  const mortal = createMemo(() =>
    mortalWounds(active.world())
      .map(({ location, minutes }) => `${location}: it kills in ${minutes} minutes.`)
      .join(' '),
  );
  return createMemo(() =>
    [
      isAtTheEnd() && (
        <DueCard urgent title="Dying" detail="Without healing, death comes at the end of the round.">
          <Button onPress={() => active.play(die, {})}>No help comes</Button>
        </DueCard>
      ),
      bleeding() > 0 && (
        <DueCard urgent title="Bleeding" detail={`${counted(bleeding(), 'hit point')} a round, until it is stanched.`}>
          <Button onPress={() => active.play(bleed, {})}>A round passes</Button>
        </DueCard>
      ),
      mortal() && (
        <DueCard urgent title="A wound needs treating" detail={`${mortal()} The gamemaster keeps the time.`} />
      ),
      hasDied() && (
        <DueCard title="Dead">
          <Button onPress={() => active.play(revive, {})}>Bring back to life</Button>
        </DueCard>
      ),
    ].filter(Boolean),
  );
}
