import { For, type JSX, Show } from 'solid-js';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import type { StationSheet, StationTable, StationWorld } from '#games/rqg/stations/define.ts';
import { describeResults, journeyOf } from '#games/rqg/stations/progress.ts';
import { describeStation } from '#games/rqg/stations/station.ts';
import { trialOf } from '#games/rqg/stations/trials.ts';
import { toggleHeroquests } from '#machines/rqg/heroquest/will-commands.ts';
import { facing, stationBefore } from '#machines/rqg/stations/facing.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';

type Active = ActiveCharacter<StationSheet, StationTable>;

export const useStations = (): Active => useActiveCharacter<StationSheet, StationTable>();

/** The station that the party has come to, if this hero has yet to face it. */
export function stationToFace(world: StationWorld): ReturnType<typeof stationBefore> {
  const here = stationBefore(world);
  return here && !world.sheet.trials.has(trialOf(here.journey, here.station.id)) ? here : undefined;
}

/** The card for the station that the party has come to, until this hero has faced it. */
export function stationDue(active: Active): JSX.Element[] {
  const here = stationToFace(active.world());
  if (!here) return [];
  return [
    <DueCard title={here.station.name} detail={describeStation(here.station)}>
      <Show
        when={isHeroquester(active.sheet())}
        fallback={
          <Button kind="primary" onPress={() => active.play(toggleHeroquests, { on: true })}>
            Find your WILL first
          </Button>
        }
      >
        <Button onPress={() => active.play(facing, { ...here, choice: 'aside' })}>Stand aside</Button>
        <Button kind="primary" onPress={() => active.play(facing, { ...here, choice: 'face' })}>
          Face it
        </Button>
      </Show>
    </DueCard>,
  ];
}

/** The stations that a hero's party has reached so far. */
export function Stations(): JSX.Element {
  const active = useStations();
  /** The station that Due no longer offers, because this hero has faced it without passing. */
  function missed() {
    const here = stationBefore(active.world());
    return here && active.sheet().trials.get(trialOf(here.journey, here.station.id))?.isPassed === false && here;
  }
  return (
    <Show when={journeyOf(active.world())}>
      {(journey) => (
        <>
          <ul class="stack" aria-label="Stations">
            <For each={journey().stops}>
              {(stop, place) => (
                <li>
                  <b>
                    {place() + 1}. {stop.station.name}
                  </b>
                  <small>{describeStation(stop.station)}</small> {describeResults(active.world(), journey(), stop)}
                </li>
              )}
            </For>
          </ul>
          <Show when={stationToFace(active.world())}>
            {(here) => (
              <Button
                kind="primary"
                class="play-only"
                onPress={() => active.play(facing, { ...here(), choice: 'face' })}
              >
                Face {here().station.name}
              </Button>
            )}
          </Show>
          <Show when={missed()}>
            {(here) => (
              <Button kind="quiet" class="play-only" onPress={() => active.play(facing, here())}>
                Ask for another try
              </Button>
            )}
          </Show>
        </>
      )}
    </Show>
  );
}
