import { For, Index, type JSX, Show } from 'solid-js';
import { capitalised } from '#engine/words.ts';
import { consequenceFigure, stressFigure } from '#games/fate/figures.ts';
import { ABSORBS, boxesOf, howOut, hurtsOf, slotsShown, stressOf } from '#games/fate/sheet.ts';
import { concede, setStress, writeConsequence } from '#games/fate/sheet-commands.ts';
import { TRACKS, type Track } from '#games/fate/state.ts';
import { hit } from '#machines/fate/hit.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useFate } from './active.ts';

function StressTrack(props: { track: Track }): JSX.Element {
  const active = useFate();
  const taken = (): number => stressOf(active.sheet(), active.table(), props.track);
  const boxes = (): boolean[] =>
    Array.from({ length: boxesOf(active.sheet(), props.track) }, (_, index) => index < taken());
  /** A tap fills the track up to an empty box, or clears it back through a filled one. */
  function tap(index: number): Promise<void> {
    return active.play(setStress, { track: props.track, to: index < taken() ? index : index + 1 });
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

/** For the top of the sheet: what has been taken, in a line, and the way to take more. */
export function Hurts(): JSX.Element {
  const active = useFate();
  const hurts = (): string[] => hurtsOf(active.sheet(), active.table());
  return (
    <div class="hurts play-only">
      <p class="grow" classList={{ hurt: hurts().length > 0 }}>
        {hurts().join(' · ') || 'No stress or consequences'}
      </p>
      <Button onPress={() => active.play(hit, {})}>Take a hit</Button>
    </div>
  );
}

export function Harm(): JSX.Element {
  const active = useFate();

  return (
    <Section title="Stress and consequences">
      <div class="panel">
        <For each={TRACKS}>{(track) => <StressTrack track={track} />}</For>
        <div class="hurts">
          <small class="grow">Stress clears when the scene ends.</small>
          <Show when={!active.sheet().gone && !howOut(active.sheet(), active.table())}>
            <Button class="play-only" onPress={() => active.play(concede, {})}>
              Concede
            </Button>
          </Show>
        </div>
      </div>
      <ul class="rows">
        <For each={slotsShown(active.sheet())}>
          {(slot) => (
            <li>
              <Button kind="bare" class="row aspect" onPress={() => active.play(writeConsequence, { slot })}>
                <span class="grow" data-figure={consequenceFigure(slot).name}>
                  <small>
                    {capitalised(slot)} consequence, {ABSORBS[slot]} shifts
                  </small>{' '}
                  <em classList={{ muted: !active.sheet().consequences.has(slot) }}>
                    {active.sheet().consequences.get(slot) ?? 'None'}
                  </em>
                </span>
              </Button>
            </li>
          )}
        </For>
      </ul>
    </Section>
  );
}
