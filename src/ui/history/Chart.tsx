import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { bySession, lineOf, MOST_LINES, type Series, type Session, ticksFor, valuesOf } from '#replay/plot.ts';
import { formatReading } from '#replay/trace.ts';
import './chart.css';

const [WIDTH, PLOT_HEIGHT] = [320, 158];

/** The labels follow the reader's size of text, and the plot makes room for them. */
function frameFor(ticks: readonly number[]) {
  const enlarged = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const em = 12 * Math.min(enlarged, innerWidth < 600 ? 1.8 : 1.2);
  const digits = Math.max(...ticks.map((tick) => String(tick).length));
  const bottom = em + PLOT_HEIGHT;
  return { em, left: em * (0.6 + 0.6 * digits), right: WIDTH - 6, top: em, bottom, height: bottom + 3 * em };
}

const toHalves = (coordinate: number): number => Math.round(coordinate * 2) / 2;
const format = (value: number | undefined, unit?: string): string =>
  value === undefined ? '–' : formatReading(Number(value.toFixed(1)), unit);

function describe(series: Series): string {
  const values = valuesOf(series);
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const [lowest, highest] = [
    values.reduce((a, b) => Math.min(a, b), first),
    values.reduce((a, b) => Math.max(a, b), first),
  ];
  return [
    `${format(first, series.unit)} to ${format(last, series.unit)}`,
    highest > Math.max(first, last) && `highest ${format(highest, series.unit)}`,
    lowest < Math.min(first, last) && `lowest ${format(lowest, series.unit)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

interface Props {
  title: string;
  series: readonly Series[];
  sessions: readonly Session[];
  /** What the key says of a line, if not its first and last values. */
  describe?(series: Series): string;
}

function Table(props: Props): JSX.Element {
  const columns = createMemo(() => props.series.map((series) => bySession(series, props.sessions)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="chart-table" tabindex="0" aria-label={`${props.title}, at the end of each session`}>
      <table>
        <thead>
          <tr>
            <th scope="col">Session</th>
            <For each={props.series}>{({ name }) => <th scope="col">{name}</th>}</For>
          </tr>
        </thead>
        <tbody>
          <For each={props.sessions}>
            {({ session }, row) => (
              <tr>
                <th scope="row">{session}</th>
                <Index each={columns()}>{(column) => <td>{format(column()[row()])}</td>}</Index>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </section>
  );
}

/** Lines through a character's history. The key and the table say in words all that the picture shows. */
export function Chart(props: Props): JSX.Element {
  const [tabled, setTabled] = createSignal(false);
  const sessions = createMemo(() => props.sessions);
  const ticks = createMemo(() => ticksFor(props.series.flatMap(valuesOf)));
  const frame = createMemo(() => frameFor(ticks()));
  // One past the last moment, so that the latest value has some length.
  const end = createMemo(() => (sessions().at(-1)?.to ?? 1) + 1);
  const x = (moment: number): number =>
    toHalves(frame().left + ((frame().right - frame().left) * (moment - 1)) / (end() - 1));
  function y(value: number): number {
    const [low = 0, high = 1] = [ticks()[0], ticks().at(-1)];
    return toHalves(frame().bottom - ((frame().bottom - frame().top) * (value - low)) / (high - low));
  }
  function labelled(): Session[] {
    if (sessions().length === 1) return [];
    const room = 3 * frame().em;
    const kept: Session[] = [];
    for (const session of sessions()) {
      if (x(session.from) - x(kept.at(-1)?.from ?? -Infinity) >= room) kept.push(session);
    }
    return kept;
  }

  return (
    <div class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${frame().height}`}
        font-size={String(frame().em)}
        role="img"
        aria-label={`Chart: ${props.title}`}
      >
        <For each={ticks()}>
          {(tick) => (
            <>
              <path class="rule" classList={{ zero: tick === 0 }} d={`M${frame().left} ${y(tick)}H${frame().right}`} />
              <text x={frame().left - 5} y={y(tick)} dy="0.35em" text-anchor="end">
                {format(tick)}
              </text>
            </>
          )}
        </For>
        <For each={labelled()}>
          {({ session, from }) => (
            <>
              <path class="rule zero" d={`M${x(from)} ${frame().bottom}v4`} />
              <text x={x(from)} y={frame().bottom} dy="1.35em" text-anchor="middle">
                {session}
              </text>
            </>
          )}
        </For>
        <text x={(frame().left + frame().right) / 2} y={frame().height - 3} text-anchor="middle">
          {sessions().length === 1 ? `Game session ${sessions()[0]?.session}` : 'Game session'}
        </text>
        <For each={props.series}>
          {(series, index) => <path data-line={index() % MOST_LINES} d={lineOf(series, end(), x, y)} />}
        </For>
      </svg>
      <ul class="chart-key">
        <For each={props.series}>
          {(series, index) => (
            <li>
              <svg viewBox="0 0 28 8" aria-hidden="true">
                <path data-line={index() % MOST_LINES} d="M1 4h26" />
              </svg>
              <span>
                <b>{series.name}</b> {(props.describe ?? describe)(series)}
              </span>
            </li>
          )}
        </For>
      </ul>
      <details onToggle={({ currentTarget }) => setTabled(currentTarget.open)}>
        <summary>As a table</summary>
        <Show when={tabled()}>
          <Table {...props} />
        </Show>
      </details>
    </div>
  );
}
