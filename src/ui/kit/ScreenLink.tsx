import LayoutDashboard from 'lucide-solid/icons/layout-dashboard';
import { type JSX, Show } from 'solid-js';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { capitalised } from '#engine/words.ts';
import { MenuRow } from './MenuRow.tsx';
import { useSkein } from './skein.ts';

/** An item of a `rows` list, on the phone that runs a table. */
export function ScreenLink(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const label = (): string => `${capitalised(gamemasterOf(library().gameOf(props.table)))}’s screen`;
  return (
    <Show when={library().runs(props.table)}>
      <MenuRow icon={<LayoutDashboard />} label={label()} href={`/screen/${props.table}`} />
    </Show>
  );
}
