import LayoutDashboard from 'lucide-solid/icons/layout-dashboard';
import { type JSX, Show } from 'solid-js';
import { capitalised } from '#engine/words.ts';
import { MenuRow } from './MenuRow.tsx';
import { useSkein } from './skein.ts';

/** An item of a `rows` list, on the phone that runs a table. */
export function ScreenLink(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const label = (): string => `${capitalised(library().gameOf(props.table).gamemaster ?? 'gamemaster')}’s screen`;
  return (
    <Show when={library().runs(props.table)}>
      <MenuRow icon={<LayoutDashboard />} label={label()} href={`/screen/${props.table}`} />
    </Show>
  );
}
