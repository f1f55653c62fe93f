import { type Accessor, type JSX, Show } from 'solid-js';
import { trackKeeperAt } from '#play/secret-tracks.ts';
import { As } from '#ui/kit/As.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { usePacks } from './active.ts';

/** The notebook that holds the table's secret tracks. A player's phone has none, and nor does a sheet from the past. */
export function useTrackKeeper(): Accessor<string | undefined> {
  const [active, { library }] = [usePacks(), useSkein()];
  return () => {
    const [{ sheet, table, tableId }, { characters, tables }] = [active.world(), library()];
    const isNow = sheet === characters.get(active.id)?.state && table === tables.get(tableId)?.state;
    return isNow ? trackKeeperAt(library(), tableId) : undefined;
  };
}

/** What is played here is written to the gamemaster's notebook, whoever's page it is on. */
export function InNotebook(props: { children: JSX.Element }): JSX.Element {
  const keeper = useTrackKeeper();
  return (
    <Show when={keeper()} keyed>
      {(id) => <As id={id}>{props.children}</As>}
    </Show>
  );
}
