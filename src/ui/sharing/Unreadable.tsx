import { type JSX, Show } from 'solid-js';
import { setAside } from '#play/undo.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { NeedsUpdate } from '#ui/kit/NeedsUpdate.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { sync } from './sync.ts';

/** Says that some threads cannot be played on, and lets their gamemaster get play going again. */
export function Unreadable(props: { threads: readonly string[] }): JSX.Element {
  const { library } = useSkein();
  const locked = (): string[] => props.threads.filter((id) => library().thread(id).needsUpdate);
  const isGamemaster = (): boolean =>
    locked().every((id) => sync()?.sharing().roleAt(library().tableOf(id).id)?.isGamemaster);

  const offerToSetAside = (): void =>
    ask({
      title: 'Set it aside?',
      help: 'What this phone cannot read will no longer count, on any phone, and that cannot be undone. If a player has a newer Skein, update instead.',
      fields: [],
      submit: 'Set it aside',
      onSubmit: () => Promise.all(locked().map((id) => setAside(library(), id))),
    });

  return (
    <Show when={locked().length > 0}>
      <NeedsUpdate>
        A newer Skein has written here. Nothing is lost, but this sheet may be incomplete, and cannot be played on.
      </NeedsUpdate>
      <Show when={isGamemaster()}>
        <Button onPress={offerToSetAside}>Set aside what cannot be read</Button>
      </Show>
    </Show>
  );
}
