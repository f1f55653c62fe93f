import { For, type JSX } from 'solid-js';
import { formatFraction, formatWorking, signed, type Working } from '#dice/working.ts';
import './working.css';

/** A number's working on one line, and under it each term by name. */
export function WorkingView(props: { working: Working }): JSX.Element {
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
              {label} <b>{value}</b>
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}
