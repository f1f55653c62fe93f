import { For, type JSX } from 'solid-js';
import type { Figure } from '#engine/figures.ts';

interface Props {
  label: string;
  /** What it reads until something is picked. */
  prompt: string;
  figures: readonly Figure[];
  picked?: string;
  onPick(name: string): void;
}

export function FigurePicker(props: Props): JSX.Element {
  const names = (): string[] => props.figures.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  return (
    <div class="field">
      <select aria-label={props.label} onChange={({ currentTarget }) => props.onPick(currentTarget.value)}>
        <option value="" selected={!props.picked}>
          {props.prompt}
        </option>
        <For each={names()}>
          {(name) => (
            <option value={name} selected={name === props.picked}>
              {name}
            </option>
          )}
        </For>
      </select>
    </div>
  );
}
