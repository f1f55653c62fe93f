import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import type { Character } from '#engine/character.ts';
import type { Figure, Figures } from '#engine/figures.ts';
import type { Table } from '#engine/table.ts';
import { counted, listed } from '#engine/words.ts';
import type { AnyState } from '#play/open-threads.ts';
import { type Luck, luckOf, verdictOn } from '#replay/luck.ts';
import type { Past } from '#replay/past.ts';
import { byScale, hasMoved, pointsOf, type Series, sessionsOf, valuesOf } from '#replay/plot.ts';
import { chartsOf, formatReading, trace } from '#replay/trace.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { createSlow } from '#ui/kit/slow.ts';
import { Chart } from './Chart.tsx';
import { FigurePicker } from './FigurePicker.tsx';
import { createOwnPast, createPast } from './past.ts';

function tellLuck(luck: Luck): string {
  const expected = Number(luck.expected.toFixed(1));
  return `${luck.won} of ${counted(luck.rolls, 'roll')} went your way, and the odds said ${expected}. ${verdictOn(luck)}`;
}

function tellLead(series: Series): string {
  const lead = Number((valuesOf(series).at(-1) ?? 0).toFixed(1));
  return lead === 0
    ? 'level with the odds'
    : `${Math.abs(lead)} ${lead > 0 ? 'more' : 'fewer'} good rolls than expected`;
}

const tellLevel = (series: Series): string => `${series.name} ${formatReading(valuesOf(series)[0], series.unit)}`;

const LookingBack = (): JSX.Element => <p class="muted">Looking back…</p>;

function FigureChart<State extends AnyState>(props: {
  past: Past<State>;
  title: string;
  figures: readonly Figure<State>[];
}): JSX.Element {
  const drawn = createSlow(async (signal) => {
    const { past, figures } = props;
    const series = (await trace(past, figures, Infinity, signal))
      .map((changes, index): Series => ({ ...(figures[index] as Figure<State>), points: pointsOf(changes) }))
      .filter((each) => valuesOf(each).length > 0);
    const unchanged = listed(series.filter((each) => !hasMoved(each)).map(tellLevel));
    return { groups: byScale(series.filter(hasMoved)), unchanged, sessions: sessionsOf(past.lines) };
  });
  return (
    <Show when={drawn()} fallback={<LookingBack />}>
      {(lines) => (
        <>
          <Index each={lines().groups}>
            {(series) => <Chart title={props.title} series={series()} sessions={lines().sessions} />}
          </Index>
          <Show
            when={lines().unchanged}
            fallback={lines().groups.length === 0 && <p class="muted">Nothing to draw yet.</p>}
          >
            <p class="muted">Unchanged so far: {lines().unchanged}.</p>
          </Show>
        </>
      )}
    </Show>
  );
}

function GameCharts<State extends AnyState>(props: { past: Past<State>; figures: Figures<State> }): JSX.Element {
  const charts = createSlow((signal) => chartsOf(props.past, props.figures, signal));
  return (
    <Index each={charts()} fallback={charts() ? undefined : <LookingBack />}>
      {(chart) => (
        <Section title={chart().title}>
          <div class="panel">
            <FigureChart past={props.past} {...chart()} />
          </div>
        </Section>
      )}
    </Index>
  );
}

function TableCharts(props: { figures: Figures<Table> }): JSX.Element {
  const [{ id }, { library }] = [useActiveCharacter(), useSkein()];
  const past = createPast(() => library().tableOf(id));
  return <Show when={past()}>{(whole) => <GameCharts past={whole()} figures={props.figures} />}</Show>;
}

export function Charts(): JSX.Element {
  const past = createOwnPast();
  return (
    <Show when={past()} fallback={<LookingBack />}>
      {(whole) => <OwnCharts past={whole()} />}
    </Show>
  );
}

function OwnCharts(props: { past: Past<Character> }): JSX.Element {
  const active = useActiveCharacter();
  const { figures, tableFigures } = active.game;
  const [picked, pick] = createSignal<string>();
  const numbers = createMemo(() =>
    figures.on(active.sheet()).filter((figure) => typeof figure.read(active.sheet()) === 'number'),
  );
  const luck = createMemo(() => {
    const { real, app } = luckOf(props.past.lines);
    return [
      { name: 'Real dice', ...real },
      { name: 'App dice', ...app },
    ].filter(({ rolls }) => rolls > 0);
  });
  const courses = createMemo(() =>
    luck().map(({ name, course }) => ({ name, points: [{ moment: 1, value: 0 }, ...course] })),
  );

  return (
    <>
      <GameCharts past={props.past} figures={figures} />
      <Show when={Boolean(tableFigures?.charts(active.table()).length) && tableFigures}>
        {(ofTable) => <TableCharts figures={ofTable()} />}
      </Show>
      <Section title="Any number">
        <div class="panel">
          <FigurePicker label="Chart" prompt="Pick a number…" figures={numbers()} picked={picked()} onPick={pick} />
          <Show when={numbers().find(({ name }) => name === picked())}>
            {(figure) => <FigureChart past={props.past} title={figure().name} figures={[figure()]} />}
          </Show>
        </div>
      </Section>
      <Section title="Luck">
        <div class="panel">
          <For
            each={luck()}
            fallback={<p class="muted">Luck counts the rolls that can succeed or fail, and there has been none yet.</p>}
          >
            {(dice) => (
              <p>
                <b>{dice.name}.</b> {tellLuck(dice)}
              </p>
            )}
          </For>
          <Show when={courses().length > 0}>
            <small>Above 0, more rolls have gone your way than the odds said. Below it, fewer.</small>
            <Chart title="Luck" series={courses()} describe={tellLead} sessions={sessionsOf(props.past.lines)} />
          </Show>
        </div>
      </Section>
    </>
  );
}
