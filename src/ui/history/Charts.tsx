import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Figure } from '#engine/figures.ts';
import { counted } from '#engine/words.ts';
import { type Luck, luckOf, verdictOn } from '#replay/luck.ts';
import { pointsOf, type Series, sessionsOf, valuesOf } from '#replay/plot.ts';
import { chartsOf, trace } from '#replay/trace.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { Chart } from './Chart.tsx';
import { FigurePicker } from './FigurePicker.tsx';
import { usePast } from './past.ts';

function tellLuck(luck: Luck): string {
  if (luck.rolls === 0) return 'No rolls yet.';
  const expected = Number(luck.expected.toFixed(1));
  return `${luck.won} of ${counted(luck.rolls, 'roll')} went your way, and the odds said ${expected}. ${verdictOn(luck)}`;
}

export function Charts(): JSX.Element {
  const active = useActiveCharacter();
  const past = usePast();
  const { library } = useSkein();
  const [picked, pick] = createSignal<string>();
  const sessions = createMemo(() => sessionsOf(past.thread()));
  const charts = createMemo(() => chartsOf(library(), active.id, past.figures));
  const numbers = createMemo(() =>
    past.figures.on(active.sheet()).filter((figure) => typeof figure.read(active.sheet()) === 'number'),
  );
  const luck = createMemo(() => {
    const { real, app } = luckOf(past.thread());
    return [
      { name: 'Real dice', ...real },
      { name: 'App dice', ...app },
    ];
  });
  const courses = createMemo(() =>
    luck()
      .filter(({ rolls }) => rolls > 0)
      .map(({ name, course }) => ({ name, points: [{ moment: 1, value: 0 }, ...course] })),
  );

  function FigureChart(props: { title: string; figures: readonly Figure[] }): JSX.Element {
    const series = createMemo(() =>
      trace(library(), active.id, props.figures)
        .map((changes, index): Series => ({ ...(props.figures[index] as Figure), points: pointsOf(changes) }))
        .filter((each) => valuesOf(each).length > 0),
    );
    return <Chart title={props.title} series={series()} sessions={sessions()} />;
  }

  return (
    <>
      <For each={charts()}>
        {({ title, figures }) => (
          <Section title={title}>
            <div class="panel">
              <FigureChart title={title} figures={figures} />
            </div>
          </Section>
        )}
      </For>
      <Section title="Any number">
        <div class="panel">
          <FigurePicker label="Chart" figures={numbers()} picked={picked()} onPick={pick} />
          <Show when={numbers().find(({ name }) => name === picked())}>
            {(figure) => <FigureChart title={figure().name} figures={[figure()]} />}
          </Show>
        </div>
      </Section>
      <Section title="Luck">
        <div class="panel">
          <For each={luck()}>
            {(dice) => (
              <p>
                <b>{dice.name}.</b> {tellLuck(dice)}
              </p>
            )}
          </For>
          <Show when={courses().length > 0}>
            <small>The lines show good rolls above or below what the exact odds said.</small>
            <Chart title="Luck" series={courses()} sessions={sessions()} />
          </Show>
        </div>
      </Section>
    </>
  );
}
