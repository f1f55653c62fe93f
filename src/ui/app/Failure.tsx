import type { JSX } from 'solid-js';
import { Show } from 'solid-js';
import { BackupButton } from '#ui/keeping/BackupButton.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { explained } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';
import { Toast } from '#ui/kit/Toast.tsx';
import { openStore } from './open-skein.ts';

export function Failure(props: { error: unknown }): JSX.Element {
  const known = explained(props.error);
  if (!known) console.error(props.error);

  function restart(): void {
    location.hash = '';
    location.reload();
  }

  const fault = (): JSX.Element => (
    <>
      <p>
        Nothing is lost. Your last tap may have been saved before this happened, so check the history before you repeat
        it. If the browser is blocking storage, as some private modes do, allow it for this site.
      </p>
      <details>
        <summary>For a fault report</summary>
        <p class="muted">{String(props.error)}</p>
      </details>
    </>
  );

  return (
    <main class="page">
      <h1>Skein could not show this</h1>
      <Show when={known} fallback={fault()}>
        <Problem of={known} />
      </Show>
      <Button kind="primary" onPress={restart}>
        Start again
      </Button>
      <BackupButton scope={() => ({ store: openStore(), name: 'everything' })}>Back up everything</BackupButton>
      <Toast />
    </main>
  );
}
