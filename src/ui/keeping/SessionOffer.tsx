import { createSignal, type JSX, onMount, Show } from 'solid-js';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { BackupButton } from './BackupButton.tsx';
import { scopeOf } from './scope.ts';

/** Offers a backup when the table's game session ends, whichever game's procedure or phone ended it. */
export function SessionOffer(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const present = () => ({ table: active.sheet().table, session: active.table().session });
  const [seen, setSeen] = createSignal(present());
  const dismiss = (): unknown => setSeen(present());
  return (
    <Show when={present().table === seen().table && present().session > seen().session}>
      <div class="banner" role="status" ref={(banner) => onMount(() => banner.scrollIntoView({ block: 'nearest' }))}>
        <p>That game session is over. Keep a copy of it off this phone?</p>
        <div class="actions">
          <Button onPress={dismiss}>Not now</Button>
          <BackupButton primary scope={() => scopeOf(library(), active.sheet().table)} onSaved={dismiss}>
            Back it up
          </BackupButton>
        </div>
      </div>
    </Show>
  );
}
