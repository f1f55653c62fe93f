import { createUniqueId, For, type JSX } from 'solid-js';
import type { Figure } from '#engine/figures.ts';

interface Props {
  label: string;
  figures: readonly Figure[];
  picked?: string;
  onPick(name: string): void;
}

export function FigurePicker(props: Props): JSX.Element {
  const id = createUniqueId();
  const names = (): string[] => props.figures.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} onChange={({ currentTarget }) => props.onPick(currentTarget.value)}>
        <option value="" selected={!props.picked} />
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
