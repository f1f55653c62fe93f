import { For, Index, type JSX } from 'solid-js';
import { capitalised } from '#engine/words.ts';
import { consequenceFigure, stressFigure } from '#games/fate/figures.ts';
import { ABSORBS, boxesOf, changeStress, slotsShown, stressOf } from '#games/fate/sheet.ts';
import { type Slot, TRACKS, type Track } from '#games/fate/state.ts';
import { hit } from '#machines/fate/hit.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useFate } from './seat.ts';

function StressTrack(props: { track: Track }): JSX.Element {
  const active = useFate();
  const taken = (): number => stressOf(active.sheet(), active.table(), props.track);
  const boxes = (): boolean[] =>
    Array.from({ length: boxesOf(active.sheet(), props.track) }, (_, index) => index < taken());
  /** A tap fills the track up to an empty box, or clears it back through a filled one. */
  function tap(index: number): Promise<void> {
    const to = index < taken() ? index : index + 1;
    return active.edit('Stress', [changeStress(active.sheet(), active.table(), props.track, to - taken())]);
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
  const active = useFate();

  function write(slot: Slot): void {
    const from = active.sheet().consequences.get(slot) ?? '';
    const set = (to: string): Promise<void> =>
      active.edit('Consequence', to === from ? [] : [{ type: 'fate.consequence-set', slot, from, to }]);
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
        <Button kind="quiet" onPress={() => active.play(hit, {})}>
          Take a hit
        </Button>
      }
    >
      <div class="panel">
        <For each={TRACKS}>{(track) => <StressTrack track={track} />}</For>
        <small>Stress clears when the scene ends.</small>
      </div>
      <ul class="rows">
        <For each={slotsShown(active.sheet())}>
          {(slot) => (
            <li>
              <Button kind="bare" class="row" onPress={() => write(slot)}>
                <span class="grow" data-figure={consequenceFigure(slot).name}>
                  {active.sheet().consequences.get(slot) ?? 'None'}{' '}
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
