import Download from 'lucide-solid/icons/download';
import Share from 'lucide-solid/icons/share';
import { createResource, createSignal, type JSX, Show } from 'solid-js';
import type { Backup } from '#backup/write.ts';
import { counted, plain } from '#engine/words.ts';
import type { Store } from '#log/store.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { canShareFiles, download, share, textFile } from '#ui/kit/hand-over.ts';
import { noticeOf, notify } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';
import { markBackedUp } from './copied.ts';

export interface Scope {
  readonly store: Store;
  readonly name: string;
  /** Left out, it is everything. */
  readonly threads?: readonly string[];
}

function fileName(name: string, ...part: readonly string[]): `${string}.txt` {
  const words =
    plain(name)
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 5) ?? [];
  // Sweden writes a local date as ISO 8601 does.
  return `${['skein', ...words.map((word) => word.slice(0, 20)), new Date().toLocaleDateString('sv'), ...part].join('-')}.txt`;
}

/** The file is made as the dialog opens, because a share sheet must follow its tap at once. */
function BackupDialog(props: { scope: Scope; onClose(): void; onSaved?(): void }): JSX.Element {
  const at = Date.now();
  const [backup] = createResource(async () =>
    (await import('#backup/write.ts')).backUp(props.scope.store, props.scope.threads),
  );
  const [savedParts, setSavedParts] = createSignal(0);
  const canShare = canShareFiles();

  function nextFile({ parts }: Backup): File {
    const part = parts.length > 1 ? [`part-${savedParts() + 1}-of-${parts.length}`] : [];
    return textFile(fileName(props.scope.name, ...part), parts[savedParts()] ?? '');
  }

  function saved({ parts, threads }: Backup, { name }: File): void {
    if (savedParts() + 1 < parts.length) return void setSavedParts(savedParts() + 1);
    markBackedUp(threads, at);
    props.onSaved?.();
    props.onClose();
    const files = parts.length > 1 ? `${parts.length} files` : name;
    notify({ text: `Backed up as ${files}. Keep it somewhere other than this phone.` });
  }

  function save(made: Backup): void {
    const file = nextFile(made);
    download(file);
    saved(made, file);
  }

  function send(made: Backup): void {
    const [file, part] = [nextFile(made), savedParts()];
    share(file, () => savedParts() === part && saved(made, file));
  }

  return (
    <Dialog title={`Back up ${props.scope.name}`} onClose={props.onClose}>
      <p>
        <strong>Keep this file private.</strong> Whoever has it can read every secret in it
        {props.scope.threads ? '.' : ', and take your place at your shared tables.'}
      </p>
      <Problem of={backup.error && noticeOf(backup.error)} />
      <Show when={!backup.error && backup()} keyed>
        {(made) => (
          <>
            <Show when={made.unreadable > 0}>
              <p class="banner">
                This phone holds {counted(made.unreadable, 'damaged record')}. All the rest is backed up.
              </p>
            </Show>
            <Show when={made.parts.length > 1}>
              <p class="banner" role="status">
                It is too large for one file. This is part {savedParts() + 1} of {made.parts.length}: keep them all.
              </p>
            </Show>
            <div class="actions">
              <Button kind={canShare ? undefined : 'primary'} onPress={() => save(made)}>
                <Download /> Download
              </Button>
              <Show when={canShare}>
                <Button kind="primary" onPress={() => send(made)}>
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
