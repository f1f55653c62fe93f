import { For, Index, type JSX } from 'solid-js';
import { consequenceFigure, stressFigure } from '#games/fate/figures.ts';
import { ABSORBS, boxesOf, changeStress, slotsShown, stressOf } from '#games/fate/sheet.ts';
import { type Slot, TRACKS, type Track } from '#games/fate/state.ts';
import { capitalised } from '#games/words.ts';
import { hit } from '#machines/fate/hit.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { Section } from '../parts/Section.tsx';
import { useFateSeat } from './seat.ts';

function StressTrack(props: { track: Track }): JSX.Element {
  const seat = useFateSeat();
  const taken = (): number => stressOf(seat.sheet(), seat.table(), props.track);
  const boxes = (): boolean[] =>
    Array.from({ length: boxesOf(seat.sheet(), props.track) }, (_, index) => index < taken());
  /** A tap fills the track up to an empty box, or clears it back through a filled one. */
  function tap(index: number): Promise<void> {
    const to = index < taken() ? index : index + 1;
    return seat.edit('Stress', [changeStress(seat.sheet(), seat.table(), props.track, to - taken())]);
  }
  return (
    <fieldset class="stress" data-figure={stressFigure(props.track).name}>
      <legend>{capitalised(props.track)} stress</legend>
      <Index each={boxes()}>
        {(isMarked, index) => (
          <Button kind="bare" aria-label={`Box ${index + 1}`} aria-pressed={isMarked()} onPress={() => tap(index)} />
        )}
      </Index>
    </fieldset>
  );
}

export function Harm(): JSX.Element {
  const seat = useFateSeat();

  function write(slot: Slot): void {
    const from = seat.sheet().consequences.get(slot) ?? '';
    const set = (to: string): Promise<void> =>
      seat.edit('Consequence', to === from ? [] : [{ type: 'fate.consequence-set', slot, from, to }]);
    ask({
      title: `${capitalised(slot)} consequence`,
      fields: [{ kind: 'text', key: 'text', label: 'What it is', initial: from }],
      onSubmit: (values) => set(values.text('text')),
      other: from ? { label: 'Recovered', act: () => set('') } : undefined,
    });
  }

  return (
    <Section
      title="Harm"
      aside={
        <Button kind="quiet" onPress={() => seat.play(hit, {})}>
          Take a hit
        </Button>
      }
    >
      <div class="panel">
        <For each={TRACKS}>{(track) => <StressTrack track={track} />}</For>
        <small>Stress clears when the scene ends.</small>
      </div>
      <ul class="rows">
        <For each={slotsShown(seat.sheet())}>
          {(slot) => (
            <li>
              <Button kind="bare" class="row" onPress={() => write(slot)}>
                <span class="grow" data-figure={consequenceFigure(slot).name}>
                  {seat.sheet().consequences.get(slot) ?? 'None'}{' '}
                  <small>
                    {capitalised(slot)} consequence, {ABSORBS[slot]} shifts
                  </small>
                </span>
              </Button>
            </li>
          )}
        </For>
      </ul>
    </Section>
  );
}
