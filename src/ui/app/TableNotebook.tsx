import { useLocation, useParams } from '@solidjs/router';
import { createEffect, createMemo, createResource, type JSX, onCleanup, Show } from 'solid-js';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { Notebook } from '#ui/notebook/lazy.ts';
import { loadScreens } from './load-screens.ts';

/** A table's notebook, for whoever has no character at it, or runs them all. */
export function TableNotebook(): JSX.Element {
  const { library } = useSkein();
  const location = useLocation();
  const params = useParams();
  const table = createMemo(() => library().tables.get(params.id ?? '')?.state);
  const game = createMemo(() => table()?.game);
  const [screens] = createResource(game, loadScreens);
  createEffect(() => document.body.setAttribute('data-game', game() ?? ''));
  onCleanup(() => delete document.body.dataset.game);
  return (
    <>
      <TopBar
        title="Notebook"
        subtitle={table()?.name}
        back={table() && location.pathname.replace(/\/notebook$/, '')}
      />
      <main class="page">
        <Show when={table() && params.id} keyed fallback={<p>That table is not on this device.</p>}>
          {(id) => <Show when={screens()}>{(loaded) => <Notebook id={id} screens={loaded()} />}</Show>}
        </Show>
      </main>
    </>
  );
}
