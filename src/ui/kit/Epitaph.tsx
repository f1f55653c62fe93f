import { For, type JSX } from 'solid-js';
import { Sign } from './Sign.tsx';
import './epitaph.css';

const SKULL = 'M12 2c12 0 11 13 6 15v5h-3v-3h-1.5v3h-3v-3H9v3H6v-5C1 15 0 2 12 2ZM5 9l2 5 4-3ZM19 9l-6 2 4 3Z';

export function Epitaphs(props: { of?: readonly string[] }): JSX.Element {
  return (
    <For each={props.of}>
      {(sentence) => (
        <p class="epitaph display">
          <Sign path={SKULL} /> {sentence}
        </p>
      )}
    </For>
  );
}
