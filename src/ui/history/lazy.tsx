import { type Component, createResource, lazy, Show } from 'solid-js';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { useSkein } from '#ui/kit/skein.ts';

// All that reads a thread's past is behind this one import, so a sheet opens without the code or the commits.
const load = () => import('./chunk.ts');

function withPast<Props extends object>(View: Component<Props>): Component<Props> {
  return (props) => {
    const { id, sheet } = useActiveCharacter();
    const { library } = useSkein();
    const [isLoaded] = createResource(() =>
      library()
        .loadPast([id, sheet().table])
        .then(() => true),
    );
    return (
      <Show when={isLoaded()}>
        <View {...props} />
      </Show>
    );
  };
}

export const History = withPast(lazy(async () => ({ default: (await load()).History })));
export const Asking = withPast(lazy(async () => ({ default: (await load()).Asking })));
