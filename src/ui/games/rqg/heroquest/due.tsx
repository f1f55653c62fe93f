import { type Accessor, createMemo, type JSX } from 'solid-js';
import { say } from '#engine/message.ts';
import { counted } from '#engine/words.ts';
import { drinkable, isBeaten } from '#games/rqg/heroquest/blood.ts';
import type { Plight } from '#games/rqg/heroquest/fates.ts';
import { bars, isTurning, plightsOf } from '#games/rqg/heroquest/fates.ts';
import { drinkBlood, leaveBlood } from '#games/rqg/heroquest/quest-commands.ts';
import { liftMark } from '#games/rqg/heroquest/sheet-commands.ts';
import { isBroken } from '#games/rqg/heroquest/spirit.ts';
import { sustainSpirit } from '#games/rqg/heroquest/spirit-commands.ts';
import { awaitsWill, isHeroquester } from '#games/rqg/heroquest/state.ts';
import { compulsionsOf } from '#games/rqg/heroquest/traits.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { granting } from '#machines/rqg/heroquest/granting.ts';
import { trait } from '#machines/rqg/heroquest/trait.ts';
import { toggleHeroquests } from '#machines/rqg/heroquest/will-commands.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { stationDue, useStations } from '../stations/Stations.tsx';
import { type ActiveHero, useHero } from './active.ts';

function willCard(active: ActiveHero): JSX.Element {
  return (
    <DueCard title="Roll WILL to go heroquesting" detail="To take part you need WILL, which is 3D6 and your bonuses.">
      <Button onPress={() => active.play(toggleHeroquests, { on: false })}>Stay out of it</Button>
      <Button kind="primary" onPress={() => active.play(toggleHeroquests, { on: true })}>
        Roll WILL
      </Button>
    </DueCard>
  );
}

function originsCard(active: ActiveHero): JSX.Element {
  return (
    <DueCard
      title="Claim your Rune mastery"
      detail="Your race and your rank in a cult make some Runes easier to will through."
    >
      <Button kind="primary" onPress={() => active.play(granting, {})}>
        Claim it
      </Button>
    </DueCard>
  );
}

function traitCard(active: ActiveHero, rune: string): JSX.Element {
  return (
    <DueCard title={`${rune} has hold of you`} detail="For this scene, you act as its trait would have you.">
      <Button onPress={() => active.play(trait, { rune })}>Defy it</Button>
    </DueCard>
  );
}

function brokenCard(active: ActiveHero): JSX.Element {
  return (
    <DueCard title="Your Spirit is broken" detail="You can will nothing, and resist at half." urgent>
      <Button onPress={() => active.play(sustainSpirit, {})}>Sustain it</Button>
    </DueCard>
  );
}

function plightCard(active: ActiveHero, { note, reason, remedy }: Plight): JSX.Element {
  return (
    <DueCard title={say(note.text)} detail={reason} urgent>
      <Button onPress={() => active.play(liftMark, { id: note.id })}>{remedy}</Button>
    </DueCard>
  );
}

function turningCard(active: ActiveHero): JSX.Element {
  return (
    <DueCard
      title="Corruption is turning you"
      detail="Unless you are healed first, the Chaos Rune wakes. The gamemaster says how strongly."
    >
      <Button kind="primary" onPress={() => active.play(gaining, {})}>
        Gain Chaos
      </Button>
    </DueCard>
  );
}

function bloodCard(active: ActiveHero): JSX.Element {
  const [table, points] = [active.table(), drinkable(active.world())];
  return (
    <DueCard title="Spirit blood lies pooled" detail={`It holds ${counted(table.spiritBlood, 'magic point')}.`}>
      <Button onPress={() => active.play(leaveBlood, {})}>Leave it behind</Button>
      <Button kind="primary" disabled={points === 0} onPress={() => active.play(drinkBlood, {})}>
        Drink {points}
      </Button>
    </DueCard>
  );
}

/** The cards that heroquests add to what is due. */
export function useHeroDue(): Accessor<JSX.Element[]> {
  const [active, onTheWay] = [useHero(), useStations()];
  return createMemo(() => {
    if (!isHeroquester(active.sheet())) {
      // A station's card asks for WILL itself.
      const station = stationDue(onTheWay);
      return station.length === 0 && awaitsWill(active.world()) ? [willCard(active)] : station;
    }
    return [
      ...(active.sheet().role === 'party' && !active.sheet().hero.hasOrigins ? [originsCard(active)] : []),
      ...stationDue(onTheWay),
      ...plightsOf(active.sheet()).map((plight) => plightCard(active, plight)),
      ...(isTurning(active.sheet()) ? [turningCard(active)] : []),
      ...[...compulsionsOf(active.world())].flatMap(([rune, hold]) =>
        hold === 'compelled' ? [traitCard(active, rune)] : [],
      ),
      ...(isBroken(active.sheet().hero) ? [brokenCard(active)] : []),
      ...(active.table().spiritBlood > 0 && !isBeaten(active.world()) && !bars(active.sheet(), 'chosen')
        ? [bloodCard(active)]
        : []),
    ];
  });
}
