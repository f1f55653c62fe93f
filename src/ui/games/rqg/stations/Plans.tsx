import ArrowUp from 'lucide-solid/icons/arrow-up';
import Check from 'lucide-solid/icons/check';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { PlayError } from '#engine/errors.ts';
import { type Procedure, refusalOf } from '#engine/procedure.ts';
import { worldOf } from '#engine/world.ts';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import type { StationSheet, StationWorld } from '#games/rqg/stations/define.ts';
import { moveStation, writePlan, writeStation } from '#games/rqg/stations/plan-commands.ts';
import type { Plan } from '#games/rqg/stations/plans.ts';
import { describeResults, journeyLed } from '#games/rqg/stations/progress.ts';
import { describeStation, type Station } from '#games/rqg/stations/station.ts';
import { journey } from '#machines/rqg/stations/journey.ts';
import type { Library } from '#play/library.ts';
import { keepsSecrets, notebooksAt, openNotebook } from '#play/notebooks.ts';
import { Button } from '#ui/kit/Button.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { Section } from '#ui/kit/Section.tsx';
import { type Skein, useSkein } from '#ui/kit/skein.ts';
import { stationToFace, useStations } from './Stations.tsx';

/** Whose plans a character's page, or a table's, can lead from. */
function keepersFor(library: Library, id: string): string[] {
  const table = library.tableOf(id).id;
  return [...notebooksAt(library, table), ...(id === table ? [] : [id])].filter((each) => !library.isHandedOver(each));
}

function lead(skein: Skein, world: StationWorld, plan: string): Promise<void> {
  const refusal = refusalOf(journey, { ...world, run: '', input: { plan } });
  if (refusal) throw new PlayError(refusal.reason);
  return playQuietly(skein, world.owner, { procedure: journey, input: { plan } });
}

/** Whether a hero on this phone has yet to face the station that the party has come to. */
function isUnfaced(world: StationWorld): boolean {
  return [world.owner, ...world.others.keys()].some((id) => {
    const theirs = worldOf(world, id);
    return theirs !== undefined && stationToFace(theirs) !== undefined;
  });
}

/** The way on, beside a hero's own quest, on the phone that holds its plan. */
export function LeadOn(): JSX.Element {
  const [active, skein] = [useStations(), useSkein()];
  const led = createMemo(() =>
    keepersFor(skein.library(), active.id)
      .map((id) => skein.library().worldOf(id) as StationWorld)
      .flatMap((world) => [...world.sheet.plans.keys()].map((plan) => ({ world, plan })))
      .find(({ world, plan }) => journeyLed(world, plan)),
  );
  return (
    <Show when={!stationToFace(active.world()) && led()}>
      {(found) => (
        <Button class="play-only" onPress={() => lead(skein, found().world, found().plan)}>
          Go on from here
        </Button>
      )}
    </Show>
  );
}

function PlanView(props: { world: StationWorld; plan: Plan }): JSX.Element {
  const skein = useSkein();
  const play = <Input,>(procedure: Procedure<Input>, input: Input): Promise<void> =>
    playQuietly(skein, props.world.owner, { procedure, input });
  const led = createMemo(() => journeyLed(props.world, props.plan.id));
  const finished = () => (led() ? undefined : props.world.table.finishedJourneys.get(props.plan.id));
  const stopAt = ({ id }: Station) => led()?.stops.find(({ station }) => station.id === id);

  function results(station: Station): string | undefined {
    const going = led() ?? finished();
    const stop = going?.stops.find((each) => each.station.id === station.id);
    if (going && stop) return describeResults(props.world, going, stop);
    return finished() && 'The party never came here.';
  }

  return (
    <section class="stack" aria-label={props.plan.name}>
      <ul class="rows">
        <li class="row">
          <div class="grow">
            <h3>{props.plan.name}</h3>
            <small>
              {props.world.sheet.isNotebook ? 'Gamemaster only' : props.world.sheet.name}
              {led() && ' · Under way'}
            </small>
            <Show when={finished()}>
              <p class="finished">
                <Check /> Finished: the party came home
              </p>
            </Show>
          </div>
          <EditButton label={`Edit ${props.plan.name}`} onPress={() => play(writePlan, { plan: props.plan.id })} />
        </li>
        <Index each={props.plan.stations}>
          {(station, place) => (
            <li class="row">
              <span class="grow">
                <b>
                  {place + 1}. {station().name}
                </b>
                <small>{describeStation(station())}</small> {results(station())}
              </span>
              <Show when={!stopAt(station())}>
                <Show when={props.plan.stations.slice(place - 1, place).some((above) => !stopAt(above))}>
                  <Button
                    kind="icon"
                    aria-label={`Move ${station().name} earlier`}
                    onPress={() => play(moveStation, { plan: props.plan.id, station: station().id, to: place - 1 })}
                  >
                    <ArrowUp />
                  </Button>
                </Show>
                <EditButton
                  label={`Edit ${station().name}`}
                  onPress={() => play(writeStation, { plan: props.plan.id, station: station().id })}
                />
              </Show>
            </li>
          )}
        </Index>
      </ul>
      <div class="actions">
        <Button onPress={() => play(writeStation, { plan: props.plan.id })}>Add a station</Button>
        <Show when={led() || props.plan.stations.length > 0}>
          <Button
            kind={finished() || (led() && isUnfaced(props.world)) ? undefined : 'primary'}
            onPress={() => lead(skein, props.world, props.plan.id)}
          >
            {led() ? 'Lead on' : `Set out${finished() ? ' again' : ''}`}
          </Button>
        </Show>
      </div>
    </section>
  );
}

/** The heroquests prepared by the gamemaster, if this is their phone, and by the character whose page it is. */
export function Plans(props: { id: string; title?: string }): JSX.Element {
  const skein = useSkein();
  const { library } = skein;
  const table = (): string => library().tableOf(props.id).id;
  const isCharacter = (): boolean => props.id !== table();
  const keepers = (): string[] => keepersFor(library(), props.id);

  /** A character's notes leave them out at a table where nobody heroquests. */
  function isOffered(): boolean {
    if (!isCharacter()) return keepsSecrets(library(), table());
    const { sheet, others, table: party } = library().worldOf(props.id) as StationWorld;
    const hasPlans = (id: string): boolean => (library().character(id).state as StationSheet).plans.size > 0;
    return party.partyOpted || [sheet, ...others.values()].some(isHeroquester) || keepers().some(hasPlans);
  }

  async function prepare(): Promise<void> {
    const keeper = keepsSecrets(library(), table()) ? await openNotebook(library(), table()) : props.id;
    await playQuietly(skein, keeper, { procedure: writePlan, input: {} });
  }

  return (
    <Show when={isOffered()}>
      <Section
        title={props.title ?? 'Heroquests'}
        aside={
          <Button kind="quiet" onPress={prepare}>
            <Plus /> Prepare one
          </Button>
        }
      >
        <p class="muted">Plan a quest station by station, then lead the party through it.</p>
        <For each={keepers()}>
          {(keeper) => {
            const world = createMemo(() => library().worldOf(keeper) as StationWorld);
            return (
              <Index each={[...world().sheet.plans.values()]}>
                {(plan) => <PlanView world={world()} plan={plan()} />}
              </Index>
            );
          }}
        </For>
      </Section>
    </Show>
  );
}
