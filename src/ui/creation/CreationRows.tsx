import Dices from 'lucide-solid/icons/dices';
import NotebookPen from 'lucide-solid/icons/notebook-pen';
import { For, type JSX } from 'solid-js';
import { games } from '#machines/registry.ts';
import { MenuRow } from '#ui/kit/MenuRow.tsx';

export const WAYS = [
  { id: 'making', label: 'Make step by step', Icon: Dices },
  { id: 'copying', label: 'Copy a paper sheet', Icon: NotebookPen },
] as const;

/** For a character who is not there yet. `search` ends the address of their page, which then begins that way. */
export function CreationRows(props: { game: string; onPick(search: string): unknown }): JSX.Element {
  return (
    <For each={games.find(({ id }) => id === props.game)?.creates ? WAYS : []}>
      {({ id, label, Icon }) => <MenuRow icon={<Icon />} label={label} onPress={() => props.onPick(`?begin=${id}`)} />}
    </For>
  );
}
