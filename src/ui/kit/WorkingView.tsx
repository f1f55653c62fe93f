import { For, type JSX, Show } from 'solid-js';
import { formatFraction, formatWorking, signed, type Working } from '#dice/working.ts';
import './working.css';

/** As `POW 15 × 5` does, after which a bare 75 would read as part of it. */
const ENDS_IN_A_SUM = /× (\d+|\(.*\))$/;

/** A number's working on one line, and under it each term by name. */
export function WorkingView(props: { working: Working; isBesideResult?: boolean }): JSX.Element {
  const named = (): [string, string][] => [
    ...props.working.terms.map(({ label, value }, index): [string, string] => [
      label,
      index === 0 ? String(value) : signed(value),
    ]),
    ...props.working.factors.map(({ label, by }): [string, string] => [label, `×${formatFraction(by)}`]),
    ...props.working.additions.map(({ label, value }): [string, string] => [label, signed(value)]),
  ];
  return (
    <div class="working">
      <p classList={{ hidden: named().length === 1 }}>{formatWorking(props.working)}</p>
      <ul>
        <For each={named()}>
          {([label, value]) => (
            <li>
              {label}
              <Show when={!props.isBesideResult || named().length > 1}>
                {ENDS_IN_A_SUM.test(label) && /^\d/.test(value) ? ' = ' : ' '}
                <b>{value}</b>
              </Show>
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}
