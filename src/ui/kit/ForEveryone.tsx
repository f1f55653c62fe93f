import { type JSX, Show } from 'solid-js';
import { useActiveCharacter } from './active-character.ts';
import { useGamemaster } from './gamemaster.ts';
import { useSkein } from './skein.ts';

/** Controls that change the whole table. A player at a shared one has them folded, so that none is tapped by mistake. */
export function ForEveryone(props: { label: string; children: JSX.Element }): JSX.Element {
  const [active, gamemaster, { library }] = [useActiveCharacter(), useGamemaster(), useSkein()];
  return (
    <Show when={!library().runs(active.sheet().table)} fallback={props.children}>
      <details>
        <summary>{props.label}</summary>
        <div class="stack">
          <p class="muted">This is usually left to the {gamemaster}. It reaches every phone at the table.</p>
          {props.children}
        </div>
      </details>
    </Show>
  );
}
