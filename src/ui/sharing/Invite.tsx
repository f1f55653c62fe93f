import { createEffect, createResource, createSignal, type JSX, Show } from 'solid-js';
import { writeInvitation } from '#sync/invitation.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { copy } from '#ui/kit/hand-over.ts';
import { press } from '#ui/kit/press.ts';
import { QrCode } from './QrCode.tsx';
import type { At } from './shared-table.ts';

function Code(props: At & { invitation?: string; other?: JSX.Element; children: JSX.Element }): JSX.Element {
  const [copied, setCopied] = createSignal(false);
  // Browsers never send the fragment to a server.
  const [link] = createResource(async () => {
    const code = await writeInvitation(props.sharing.replicator.keyring, props.table, props.invitation);
    return new URL(`#/join/${code}`, location.href).href;
  });

  return (
    <Show when={link()}>
      {(text) => (
        <>
          <QrCode text={text()} label="Invitation" />
          <p class="muted">
            On the other device, open Skein and tap Join a table, then scan this or paste the link. {props.children}
          </p>
          <div class="field">
            <input readonly aria-label="Link" value={text()} onFocus={(event) => event.currentTarget.select()} />
          </div>
          <div class="actions">
            {props.other}
            <Button kind="primary" onPress={() => copy(text(), () => setCopied(true))}>
              {copied() ? 'Copied' : 'Copy the link'}
            </Button>
          </div>
        </>
      )}
    </Show>
  );
}

/** While an invitation is on screen, its holder is let in at once, and the next one takes its place. */
export function Invite(props: At & { onClose(): void }): JSX.Element {
  const [invitation, { refetch }] = createResource(() => props.sharing.invite(props.table));
  const [latest, setLatest] = createSignal<string>();
  const shown = (): string | undefined => (invitation.loading ? undefined : invitation());
  let admitting: string | undefined;

  createEffect(() => {
    const knock = props.sharing.knocksAt(props.table).find((each) => each.invitation === shown());
    if (!knock || admitting === knock.invitation) return;
    admitting = knock.invitation;
    void press(async () => {
      await props.sharing.admit(props.table, knock.member);
      setLatest(knock.name);
      await refetch();
    });
  });

  return (
    <Dialog title="Invite a player" onClose={props.onClose}>
      <div class="stack">
        <p role="status">{latest() && `${latest()} has joined. This code is for the next player.`}</p>
        <Show when={shown()} keyed>
          {(hash) => (
            <Code {...props} invitation={hash} other={<Button onPress={() => refetch()}>Invite someone else</Button>}>
              It lets in one person, within eight days.
            </Code>
          )}
        </Show>
      </div>
    </Dialog>
  );
}

export function OwnDevice(props: At & { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Your other device" onClose={props.onClose}>
      <div class="stack">
        <Code {...props}>
          <strong>It reads all that you can, so show it to nobody else.</strong>
        </Code>
      </div>
    </Dialog>
  );
}
