import type { JSX } from 'solid-js';
import { BackupButton } from '../keeping/BackupButton.tsx';
import { Button } from '../parts/Button.tsx';
import { openStore } from './skein.ts';

export function Failure(props: { error: unknown }): JSX.Element {
  function restart(): void {
    location.hash = '';
    location.reload();
  }
  return (
    <main class="page">
      <h1>Skein could not show this</h1>
      <p>
        Nothing that was saved has been changed. If the browser is blocking storage, as some private modes do, allow it
        for this site.
      </p>
      <p class="muted">{String(props.error)}</p>
      <Button kind="primary" onPress={restart}>
        Start again
      </Button>
      <BackupButton scope={() => ({ store: openStore(), name: 'everything' })}>Back up everything</BackupButton>
    </main>
  );
}
