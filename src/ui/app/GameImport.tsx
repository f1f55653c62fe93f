import { Navigate, useParams } from '@solidjs/router';
import { createResource, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { games } from '#machines/registry.ts';
import { loadScreens } from './load-screens.ts';

export function GameImport(): JSX.Element {
  const params = useParams();
  const [screens] = createResource(() => games.find(({ id }) => id === params.game)?.id, loadScreens);
  return (
    <Show when={screens.loading || screens()?.Import} fallback={<Navigate href="/" />}>
      <Dynamic component={screens()?.Import} />
    </Show>
  );
}
