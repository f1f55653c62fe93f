import { type Accessor, createMemo, type JSX } from 'solid-js';
import { capitalised, counted, listed } from '#engine/words.ts';
import { worldOf } from '#engine/world.ts';
import type { CombatWorld } from '#games/rqg/combat/define.ts';
import { nameConditions } from '#games/rqg/combat/figures.ts';
import { bleedingOf, isDying, needsHelp, roundsOwed } from '#games/rqg/combat/peril.ts';
import { bleed, catchUp, die } from '#games/rqg/combat/peril-commands.ts';
import { mortalWounds } from '#games/rqg/combat/wounds.ts';
import { adjustPoints } from '#games/rqg/core/point-commands.ts';
import { fumbling } from '#machines/rqg/combat/fumbling.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { useCombat } from './active.ts';
import { FirstAid } from './FirstAid.tsx';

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
            detail={`${active.sheet().name} has yet to bleed for that time, and dies if that leaves no hit points.`}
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

/** The others of the party on this phone who will die if nothing is done, once no fight is keeping the time. */
function inPerilBeside(world: CombatWorld): CombatWorld[] {
  if (world.table.fight || world.sheet.role !== 'party') return [];
  return [...world.others.keys()]
    .flatMap((id) => worldOf(world, id) ?? [])
    .filter((theirs) => theirs.sheet.role === 'party' && needsHelp(theirs));
}

/** What a body needs, for the sheet. In a fight, the end of each round sees to the bleeding and the dying. */
export function useBodyDue(): Accessor<JSX.Element[]> {
  const active = useCombat();
  const isAtPeace = (): boolean => !active.world().fight?.fighters.has(active.id);
  const bleeding = createMemo(() => (isAtPeace() ? bleedingOf(active.world()) : 0));
  const isAtTheEnd = createMemo(() => isAtPeace() && isDying(active.world()));
  const friends = createMemo(() => inPerilBeside(active.world()));
  const mortal = createMemo(() =>
    mortalWounds(active.world())
      .map(({ location, minutes }) => `${location}: it kills in ${minutes} minutes.`)
      .join(' '),
  );
  return createMemo(() =>
    [
      isAtTheEnd() && (
        <DueCard urgent title="Dying" detail="Without healing, death comes at the end of the round.">
          <Button onPress={() => active.play(adjustPoints, { pool: 'hit' })}>Change hit points</Button>
          <Button onPress={() => active.play(die, {})}>No help comes</Button>
        </DueCard>
      ),
      bleeding() > 0 && (
        <DueCard urgent title="Bleeding" detail={`${counted(bleeding(), 'hit point')} a round, until it is stanched.`}>
          <Button onPress={() => active.play(bleed, {})}>A round passes</Button>
        </DueCard>
      ),
      mortal() && (
        <DueCard urgent title="A wound needs treating" detail={`${mortal()} The gamemaster keeps the time.`}>
          <FirstAid patient={active.id} />
        </DueCard>
      ),
      ...friends().map((theirs) => (
        <DueCard
          urgent
          title={`${theirs.sheet.name} needs help`}
          detail={`${capitalised(listed(nameConditions(theirs)))}.`}
        >
          <FirstAid patient={theirs.owner} />
        </DueCard>
      )),
    ].filter(Boolean),
  );
}
