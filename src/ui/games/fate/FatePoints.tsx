import Minus from 'lucide-solid/icons/minus';
import type { JSX } from 'solid-js';
import type { SheetEvent } from '#games/fate/events.ts';
import { FATE_POINTS } from '#games/fate/figures.ts';
import { changePoints } from '#games/fate/sheet.ts';
import { compel } from '#machines/fate/compel.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { useFate } from './seat.ts';

export function FatePoints(): JSX.Element {
  const active = useFate();
  const change = (by: number, why: string): Promise<void> =>
    active.edit('Fate points', [changePoints(active.sheet(), by, why)]);

  function correct(): void {
    const { fatePoints, refresh } = active.sheet();
    ask({
      title: 'Fate points and refresh',
      fields: [
        { kind: 'number', key: 'points', label: 'Fate points', min: 0, max: 99, initial: fatePoints },
        { kind: 'number', key: 'refresh', label: 'Refresh', min: 0, max: 99, initial: refresh },
      ],
      onSubmit(values) {
        const sets = [
          { type: 'fate.points-set', from: fatePoints, to: values.number('points') },
          { type: 'fate.refresh-set', from: refresh, to: values.number('refresh') },
        ] satisfies SheetEvent[];
        return active.edit(
          'Correction',
          sets.filter(({ from, to }) => from !== to),
        );
      },
    });
  }

  return (
    <div class="panel fate-points">
      <Button
        kind="icon"
        aria-label="Spend a fate point"
        disabled={active.sheet().fatePoints === 0}
        onPress={() => change(-1, 'Spent')}
      >
        <Minus />
      </Button>
      <Button kind="bare" class="grow" onPress={correct}>
        <span class="rating" data-figure={FATE_POINTS.name}>
          {active.sheet().fatePoints}
        </span>{' '}
        fate {active.sheet().fatePoints === 1 ? 'point' : 'points'}{' '}
        <small data-figure="Refresh">Refresh {active.sheet().refresh}</small>
      </Button>
      <AddButton label="Gain a fate point" onPress={() => change(1, 'Gained')} />
      <Button onPress={() => active.play(compel, {})}>Compel</Button>
    </div>
  );
}
