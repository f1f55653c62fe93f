import { createMemo, For, type JSX, Show } from 'solid-js';
import { type Die, facesOf } from '#dice/dice.ts';
import { type Band, percent } from '#dice/odds.ts';
import { type Forecast, forecast, type Share } from '#engine/forecast.ts';
import type { Outcome, Roll, Tone } from '#engine/prompt.ts';
import { feltAs } from '#engine/tone.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { WorkingView } from '#ui/kit/WorkingView.tsx';
import './odds.css';

const rangesOf = (bands: readonly Band<unknown>[], plus = 0): string =>
  bands.map(({ from, to }) => [...new Set([from + plus, to + plus])].join('–').replaceAll('-', '−')).join(', ');

function Bar(props: { roll: Roll; forecast: Forecast }): JSX.Element {
  const active = useActiveCharacter();
  const toneOf = (outcome?: Outcome): Tone | undefined =>
    outcome && feltAs(outcome.tone, props.roll, active.sheet().role);
  const faces = (): number[] => facesOf(props.roll.dice[0] as Die);
  const widthOf = ({ from, to }: Band<unknown>): number => (to - from + 1) / faces().length;
  const segments = () =>
    props.forecast.bands.length > 0
      ? props.forecast.bands.map((band) => ({ outcome: band.outcome, probability: widthOf(band) }))
      : props.forecast.shares;
  /** An outcome that is named by its range does not repeat it. */
  function facesFor(outcome: Outcome): string {
    const bands = props.forecast.bands.filter((band) => band.outcome === outcome);
    const ranges = rangesOf(bands, props.roll.isOnTable ? props.roll.plus : 0);
    return outcome.label.endsWith(` ${ranges}`) ? '' : ranges;
  }
  const placeOf = ({ outcome }: Share): number => segments().findIndex((segment) => segment.outcome === outcome);

  return (
    <>
      <div class="bar" aria-hidden="true">
        <For each={segments()}>
          {({ outcome, probability }) => (
            <span data-tone={toneOf(outcome)} style={{ width: `${probability * 100}%` }} />
          )}
        </For>
        <For each={props.forecast.window}>
          {(band) => (
            <span
              class="window"
              style={{
                left: `${(faces().indexOf(band.from) / faces().length) * 100}%`,
                width: `${widthOf(band) * 100}%`,
              }}
            />
          )}
        </For>
      </div>
      <ul class="legend" aria-label="Outcomes">
        <For each={props.forecast.shares.toSorted((one, other) => placeOf(one) - placeOf(other))}>
          {({ outcome, probability }) => (
            <li data-tone={toneOf(outcome)}>
              <b>{outcome.label}</b> <span>{facesFor(outcome)}</span> <span>{percent(probability)}</span>
            </li>
          )}
        </For>
        <Show when={props.forecast.window.length > 0}>
          <li class="window-key">
            <b>{props.roll.window?.label}</b> <span>{rangesOf(props.forecast.window)}</span>{' '}
            <span>{percent(props.forecast.window.reduce((share, band) => share + widthOf(band), 0))}</span>
          </li>
        </Show>
      </ul>
    </>
  );
}

/** The chance, its working, and the outcome bands. `chance` is the gamemaster's, if they have overruled it. */
export function Odds(props: { roll: Roll; chance?: number }): JSX.Element {
  const gamemaster = useGamemaster();
  const chance = (): number => props.chance ?? props.roll.working?.result ?? 0;
  const foreseen = createMemo(() => forecast(props.roll, chance()));
  return (
    <Show when={props.roll.working ?? foreseen()}>
      <div class="odds">
        <Show when={props.roll.working}>
          {(working) => (
            <div class="chance">
              <p class="chance-number">
                {chance()}
                <span>{props.roll.unit ?? '%'}</span>
              </p>
              <Show
                when={props.chance === undefined}
                fallback={
                  <small>
                    Set by the {gamemaster}, in place of {working().result}.
                  </small>
                }
              >
                <WorkingView working={working()} isBesideResult />
              </Show>
            </div>
          )}
        </Show>
        <Show when={props.roll.headline}>
          {(headline) => (
            <div class="chance">
              <p class="chance-number">{headline().figure}</p>
              <p>{headline().caption}</p>
            </div>
          )}
        </Show>
        <Show when={foreseen()}>{(each) => <Bar roll={props.roll} forecast={each()} />}</Show>
      </div>
    </Show>
  );
}
