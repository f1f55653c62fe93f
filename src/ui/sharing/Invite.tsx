import { createSignal, type JSX, Show } from 'solid-js';
import { writeInvitation } from '#sync/invitation.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { copy } from '#ui/kit/hand-over.ts';
import { QrCode } from './QrCode.tsx';
import type { Sync } from './service.ts';

export function Invite(props: { sync: Sync; table: string; ownDevice: boolean; onClose(): void }): JSX.Element {
  const [copied, setCopied] = createSignal(false);
  // Browsers never send the fragment to a server.
  const link = (): string =>
    new URL(
      `#/join/${writeInvitation(props.sync.sharing().replicator.keyring, props.table, props.ownDevice)}`,
      location.href,
    ).href;

  return (
    <Dialog title={props.ownDevice ? 'Your other device' : 'Invite a player'} onClose={props.onClose}>
      <div class="stack">
        <QrCode text={link()} label="Invitation" />
        <p class="muted">
          In Skein there, tap Join a table, then scan this or paste the link.{' '}
          <Show when={props.ownDevice} fallback="Anyone who has it can sit down.">
            <strong>It reads all that you can, so show it to nobody else.</strong>
          </Show>
        </p>
        <div class="field">
          <input readonly aria-label="Link" value={link()} onFocus={(event) => event.currentTarget.select()} />
        </div>
        <Button kind="primary" onPress={() => copy(link(), () => setCopied(true))}>
          {copied() ? 'Copied' : 'Copy the link'}
        </Button>
      </div>
    </Dialog>
  );
}
