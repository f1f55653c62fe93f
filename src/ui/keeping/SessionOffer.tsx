import { createSignal, type JSX, onMount, Show } from 'solid-js';
import { Button } from '../parts/Button.tsx';
import { useSeat } from '../shell/seat.ts';
import { useSkein } from '../shell/skein.ts';
import { BackupButton } from './BackupButton.tsx';
import { scopeOf } from './scope.ts';

/** Offers a backup when the table's game session ends, whichever game's procedure or phone ended it. */
export function SessionOffer(): JSX.Element {
  const seat = useSeat();
  const { library } = useSkein();
  const present = () => ({ table: seat.sheet().table, session: seat.table().session });
  const [seen, setSeen] = createSignal(present());
  const dismiss = (): unknown => setSeen(present());
  return (
    <Show when={present().table === seen().table && present().session > seen().session}>
      <div class="banner" role="status" ref={(banner) => onMount(() => banner.scrollIntoView({ block: 'nearest' }))}>
        <p>That game session is over. Keep a copy of it off this phone?</p>
        <div class="actions">
          <Button onPress={dismiss}>Not now</Button>
          <BackupButton primary scope={() => scopeOf(library(), seat.sheet().table)} onSaved={dismiss}>
            Back it up
          </BackupButton>
        </div>
      </div>
    </Show>
  );
}
