import Download from 'lucide-solid/icons/download';
import Share from 'lucide-solid/icons/share';
import { createResource, createSignal, type JSX, Show } from 'solid-js';
import { counted, plain } from '#games/words.ts';
import type { Store } from '#log/store.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { download, share } from '../parts/hand-over.ts';
import { messageOf, notify } from '../parts/notices.ts';
import { markCopied } from './copied.ts';

export interface Scope {
  readonly store: Store;
  readonly name: string;
  /** Left out, it is everything. */
  readonly threads?: readonly string[];
}

function fileName(name: string): `${string}.txt` {
  const words =
    plain(name)
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 5) ?? [];
  // Sweden writes a local date as ISO 8601 does.
  return `${['skein', ...words.map((word) => word.slice(0, 20)), new Date().toLocaleDateString('sv')].join('-')}.txt`;
}

/** The file is made as the dialog opens, because a share sheet must follow its tap at once. */
function BackupDialog(props: { scope: Scope; onClose(): void; onSaved?(): void }): JSX.Element {
  const [at, name] = [Date.now(), fileName(props.scope.name)];
  const [backup] = createResource(async () =>
    (await import('#backup/write.ts')).backUp(props.scope.store, props.scope.threads),
  );
  const [failure, setFailure] = createSignal<string>();
  const canShare = navigator.canShare?.({ files: [new File([], name, { type: 'text/plain' })] });

  function saved(threads: readonly string[]): void {
    markCopied(threads, at);
    props.onSaved?.();
    props.onClose();
    notify({ text: `Backed up as ${name}. Keep it somewhere other than this phone.` });
  }

  async function send(text: string, threads: readonly string[]): Promise<void> {
    try {
      if (await share(name, text)) saved(threads);
    } catch {
      setFailure('The share sheet would not take it. Download it instead.');
    }
  }

  return (
    <Dialog title={`Back up ${props.scope.name}`} onClose={props.onClose}>
      <p>
        <strong>The file is private.</strong> Whoever has it can read every secret in it, and take your place at its
        shared tables.
      </p>
      <Show when={backup.error ? messageOf(backup.error) : failure()}>
        {(text) => (
          <p class="error" role="alert">
            {text()}
          </p>
        )}
      </Show>
      <Show when={!backup.error && backup()} keyed>
        {({ text, threads, unreadable }) => (
          <>
            <Show when={unreadable > 0}>
              <p class="banner">This phone holds {counted(unreadable, 'damaged record')}. All the rest is backed up.</p>
            </Show>
            <div class="actions">
              <Button
                kind={canShare ? undefined : 'primary'}
                onPress={() => {
                  download(new File([text], name, { type: 'text/plain' }));
                  saved(threads);
                }}
              >
                <Download /> Download
              </Button>
              <Show when={canShare}>
                <Button kind="primary" onPress={() => send(text, threads)}>
                  <Share /> Share
                </Button>
              </Show>
            </div>
          </>
        )}
      </Show>
    </Dialog>
  );
}

export function BackupButton(props: {
  scope(): Scope;
  primary?: boolean;
  onSaved?(): void;
  children: JSX.Element;
}): JSX.Element {
  const [scope, setScope] = createSignal<Scope>();
  return (
    <>
      <Button kind={props.primary ? 'primary' : undefined} onPress={() => setScope(props.scope())}>
        {props.children}
      </Button>
      <Show when={scope()} keyed>
        {(opened) => <BackupDialog scope={opened} onClose={() => setScope(undefined)} onSaved={props.onSaved} />}
      </Show>
    </>
  );
}
