import { createSignal, type JSX, onMount, Show } from 'solid-js';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { LastTime } from '#ui/notebook/LastTime.tsx';
import { BackupButton } from './BackupButton.tsx';
import { isSynced } from './copied.ts';
import { scopeOf } from './scope.ts';

/**
 * Offers a backup when the table's game session ends, whichever game's procedure or phone ended it. `id` is the character
 * or table whose evening it can look back on.
 */
export function SessionOffer(props: { id: string }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const present = () => ({ table: active.sheet().table, session: active.table().session });
  const [seen, setSeen] = createSignal(present());
  const [isLookingBack, setLookingBack] = createSignal(false);
  const dismiss = (): unknown => setSeen(present());
  return (
    <Show when={present().table === seen().table && present().session > seen().session}>
      <div class="banner" ref={(banner) => onMount(() => banner.scrollIntoView({ block: 'nearest' }))}>
        <p role="status">
          <b>Game session {present().session - 1} is over.</b>{' '}
          {isSynced(library(), present().table)
            ? 'Your play is shared with the table. Would you like a backup of your own too?'
            : 'Back it up, in case this phone is lost?'}
        </p>
        <details open={isLookingBack()} onToggle={({ currentTarget }) => setLookingBack(currentTarget.open)}>
          <summary>What happened</summary>
          {isLookingBack() && <LastTime id={props.id} />}
        </details>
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
