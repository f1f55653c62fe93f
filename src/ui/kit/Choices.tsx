import { createUniqueId, Index, type JSX, Show } from 'solid-js';
import type { Option } from '#engine/field.ts';
import './fields.css';

interface Props {
  label: string;
  options: readonly Option[];
  picked: readonly string[];
  many?: boolean;
  onPick(id: string): void;
}

/** A few options, each one tap away. */
export function Choices(props: Props): JSX.Element {
  const name = createUniqueId();
  return (
    <fieldset class="choices">
      <legend>{props.label}</legend>
      <Index each={props.options}>
        {(option) => (
          <label class="chip">
            <input
              type={props.many ? 'checkbox' : 'radio'}
              name={name}
              checked={props.picked.includes(option().id)}
              onChange={() => props.onPick(option().id)}
            />
            <span>{option().label}</span>
            <Show when={option().detail}>
              {' '}
              <small>{option().detail}</small>
            </Show>
          </label>
        )}
      </Index>
    </fieldset>
  );
}
