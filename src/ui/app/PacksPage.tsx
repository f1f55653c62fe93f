import { useParams } from '@solidjs/router';
import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import type { Pack } from '#packs/format/schema.ts';
import type { PackSheet } from '#packs/play/host.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { Shelf } from '#ui/packs/Shelf.tsx';
import { Conflicts } from '#ui/sharing/Conflicts.tsx';
import { Trial } from './Trial.tsx';

function Packs(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const { game, name } = library().tableOf(props.table).state;
  const mine = (): PackSheet | undefined =>
    library()
      .seatedAt(props.table)
      .find(({ id, state }) => !state.isNotebook && library().plays(id))?.state as PackSheet;
  const [tried, setTried] = createSignal<Pack>();
  document.body.dataset.game = game;
  onCleanup(() => delete document.body.dataset.game);
  const shelf = (): JSX.Element => (
    <>
      <TopBar title="Rule packs" subtitle={name} back={() => history.back()} />
      <main class="page">
        <Conflicts table={props.table} />
        <Shelf table={props.table} onTry={setTried} />
      </main>
    </>
  );
  return (
    <Show when={tried()} keyed fallback={shelf()}>
      {(pack) => <Trial game={game} pack={pack} like={mine()} onDone={() => setTried(undefined)} />}
    </Show>
  );
}

export default function PacksPage(): JSX.Element {
  const [{ library }, params] = [useSkein(), useParams()];
  const missing = (): JSX.Element => (
    <>
      <TopBar title="Not here" />
      <main class="page">
        <p>That table is not on this device.</p>
      </main>
    </>
  );
  return (
    <Show when={library().tables.get(params.id ?? '')?.id} keyed fallback={missing()}>
      {(table) => <Packs table={table} />}
    </Show>
  );
}
