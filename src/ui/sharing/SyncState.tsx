import CloudCheck from 'lucide-solid/icons/cloud-check';
import CloudOff from 'lucide-solid/icons/cloud-off';
import CloudUpload from 'lucide-solid/icons/cloud-upload';
import Smartphone from 'lucide-solid/icons/smartphone';
import { type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { inOwnWords } from '#engine/gamemaster.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { sync } from './sync.ts';
import './sync-state.css';

const STATES = {
  saved: { label: 'Saved here', Icon: Smartphone },
  sending: { label: 'Sending', Icon: CloudUpload },
  sent: { label: 'Sent', Icon: CloudCheck },
  waiting: { label: 'Waiting', Icon: CloudOff },
};

/** Where a table's play has got to, for the top bar. That of a sheet which `isApart` from it goes nowhere. */
export function SyncState(props: { table: string; isApart?: boolean }): JSX.Element {
  const { library } = useSkein();
  const progress = () => (props.isApart ? undefined : sync()?.progressOf(props.table));
  const state = () => progress()?.state ?? 'saved';
  const why = () => {
    const now = progress();
    return now?.state === 'waiting' && inOwnWords(library().gameAt(props.table), now.why);
  };
  return (
    <>
      <span class="sync-state" data-state={state()}>
        <Dynamic component={STATES[state()].Icon} /> {STATES[state()].label}
      </span>
      <Show when={why()}>
        <p class="sync-why" role="status">
          Saved here. {why()}
        </p>
      </Show>
    </>
  );
}
