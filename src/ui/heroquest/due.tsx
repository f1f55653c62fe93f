import { type Accessor, createMemo, type JSX } from 'solid-js';
import { changeBlood, drinkable, isBeaten } from '#games/heroquest/blood.ts';
import type { Plight } from '#games/heroquest/fates.ts';
import { bars, isTurning, plightsOf } from '#games/heroquest/fates.ts';
import { isBroken } from '#games/heroquest/spirit.ts';
import { isHeroquester } from '#games/heroquest/state.ts';
import { compulsionsOf } from '#games/heroquest/traits.ts';
import { restorePoints } from '#games/rqg/points.ts';
import { counted } from '#games/words.ts';
import { gaining } from '#machines/chaos/gaining.ts';
import { trait } from '#machines/heroquest/trait.ts';
import { Button } from '../parts/Button.tsx';
import { DueCard } from '../parts/Due.tsx';
import { type HeroSeat, useHeroSeat } from './seat.ts';
import { editSpirit } from './will-forms.ts';

function traitCard(seat: HeroSeat, rune: string): JSX.Element {
  return (
    <DueCard title={`${rune} has hold of you`} detail="For this scene, you act as its trait would have you.">
      <Button onPress={() => seat.play(trait, { rune })}>Defy it</Button>
    </DueCard>
  );
}

function brokenCard(seat: HeroSeat): JSX.Element {
  return (
    <DueCard title="Your Spirit is broken" detail="You can will nothing, and resist at half." urgent>
      <Button onPress={() => editSpirit(seat)}>Sustain it</Button>
    </DueCard>
  );
}

function plightCard(seat: HeroSeat, { note, reason, remedy }: Plight): JSX.Element {
  return (
    <DueCard title={note.text} detail={reason} urgent>
      <Button onPress={() => seat.edit(remedy, [{ type: 'hero.note-removed', note }])}>{remedy}</Button>
    </DueCard>
  );
}

function turningCard(seat: HeroSeat): JSX.Element {
  return (
    <DueCard
      title="Corruption is turning you"
      detail="Unless you are healed first, the Chaos Rune wakes. The gamemaster says how strongly."
    >
      <Button kind="primary" onPress={() => seat.play(gaining, {})}>
        Gain Chaos
      </Button>
    </DueCard>
  );
}

function bloodCard(seat: HeroSeat): JSX.Element {
  const [world, table] = [seat.world(), seat.table()];
  const points = drinkable(world);
  const drunk = [{ thread: world.sheet.table, event: changeBlood(table, -points) }];
  return (
    <DueCard title="Spirit blood lies pooled" detail={`It holds ${counted(table.spiritBlood, 'magic point')}.`}>
      <Button onPress={() => seat.editTable('Spirit blood', [changeBlood(table, -table.spiritBlood)])}>
        Leave it behind
      </Button>
      <Button
        kind="primary"
        disabled={points === 0}
        onPress={() => seat.edit('Spirit blood', restorePoints(world, 'magic', points), drunk)}
      >
        Drink {points}
      </Button>
    </DueCard>
  );
}

/** The cards that heroquests add to what is due. */
export function useHeroDue(): Accessor<JSX.Element[]> {
  const seat = useHeroSeat();
  return createMemo(() => {
    if (!isHeroquester(seat.sheet())) return [];
    return [
      ...plightsOf(seat.sheet()).map((plight) => plightCard(seat, plight)),
      ...(isTurning(seat.sheet()) ? [turningCard(seat)] : []),
      ...[...compulsionsOf(seat.world())].flatMap(([rune, hold]) =>
        hold === 'compelled' ? [traitCard(seat, rune)] : [],
      ),
      ...(isBroken(seat.sheet().hero) ? [brokenCard(seat)] : []),
      ...(seat.table().spiritBlood > 0 && !isBeaten(seat.world()) && !bars(seat.sheet(), 'chosen')
        ? [bloodCard(seat)]
        : []),
    ];
  });
}
