import Minus from 'lucide-solid/icons/minus';
import type { JSX } from 'solid-js';
import { offerCompel } from '#games/fate/compels.ts';
import { FATE_POINTS } from '#games/fate/figures.ts';
import { correctPoints, gainPoint, spendPoint } from '#games/fate/sheet-commands.ts';
import { compel } from '#machines/fate/compel.ts';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { useFate, useIsAnothers } from './active.ts';

export function CompelButton(props: { label?: string }): JSX.Element {
  const [active, isAnothers] = [useFate(), useIsAnothers()];
  return (
    <Button aria-label={props.label} onPress={() => active.play(isAnothers() ? offerCompel : compel, {})}>
      Compel
    </Button>
  );
}

export function FatePoints(): JSX.Element {
  const active = useFate();
  return (
    <div class="panel fate-points">
      <Button
        kind="icon"
        aria-label="Spend a fate point"
        disabled={active.sheet().fatePoints === 0}
        onPress={() => active.play(spendPoint, {})}
      >
        <Minus />
      </Button>
      <Button kind="bare" class="grow" onPress={() => active.play(correctPoints, {})}>
        <span class="rating" data-figure={FATE_POINTS.name}>
          {active.sheet().fatePoints}
        </span>{' '}
        fate {active.sheet().fatePoints === 1 ? 'point' : 'points'}{' '}
        <small data-figure="Refresh">Refresh {active.sheet().refresh}</small>
      </Button>
      <AddButton label="Gain a fate point" onPress={() => active.play(gainPoint, {})} />
      <CompelButton />
    </div>
  );
}
