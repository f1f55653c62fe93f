import { type Accessor, createMemo, type JSX } from 'solid-js';
import { counted } from '#engine/words.ts';
import { restorePoints } from '#games/rqg/core/points.ts';
import { changeBlood, drinkable, isBeaten } from '#games/rqg/heroquest/blood.ts';
import type { Plight } from '#games/rqg/heroquest/fates.ts';
import { bars, isTurning, plightsOf } from '#games/rqg/heroquest/fates.ts';
import { isBroken } from '#games/rqg/heroquest/spirit.ts';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import { compulsionsOf } from '#games/rqg/heroquest/traits.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { trait } from '#machines/rqg/heroquest/trait.ts';
import { DueCard } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { type ActiveHero, useHero } from './seat.ts';
import { editSpirit } from './will-forms.ts';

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
      <Button onPress={() => editSpirit(active)}>Sustain it</Button>
    </DueCard>
  );
}

function plightCard(active: ActiveHero, { note, reason, remedy }: Plight): JSX.Element {
  return (
    <DueCard title={note.text} detail={reason} urgent>
      <Button onPress={() => active.edit(remedy, [{ type: 'hero.note-removed', note }])}>{remedy}</Button>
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
  const [world, table] = [active.world(), active.table()];
  const points = drinkable(world);
  const drunk = [{ thread: world.sheet.table, event: changeBlood(table, -points) }];
  return (
    <DueCard title="Spirit blood lies pooled" detail={`It holds ${counted(table.spiritBlood, 'magic point')}.`}>
      <Button onPress={() => active.editTable('Spirit blood', [changeBlood(table, -table.spiritBlood)])}>
        Leave it behind
      </Button>
      <Button
        kind="primary"
        disabled={points === 0}
        onPress={() => active.edit('Spirit blood', restorePoints(world, 'magic', points), drunk)}
      >
        Drink {points}
      </Button>
    </DueCard>
  );
}

/** The cards that heroquests add to what is due. */
export function useHeroDue(): Accessor<JSX.Element[]> {
  const active = useHero();
  return createMemo(() => {
    if (!isHeroquester(active.sheet())) return [];
    return [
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
