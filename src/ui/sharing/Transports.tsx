import { createSignal, type JSX, Show } from 'solid-js';
import { counted, plain } from '#engine/words.ts';
import type { RelaySetting } from '#play/sharing.ts';
import { SyncError } from '#sync/errors.ts';
import { LARGEST_FILE, packFile, unpackFile } from '#sync/file.ts';
import { isInStep } from '#sync/parcel.ts';
import { relaysOf } from '#sync/roster/channels.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { canShareFiles, download, share, textFile } from '#ui/kit/hand-over.ts';
import { notify, notifyFailure } from '#ui/kit/notices.ts';
import { Section } from '#ui/kit/Section.tsx';
import { OwnDevice } from './Invite.tsx';
import { relayFields, relayOf } from './relay-fields.ts';
import { Swap } from './Swap.tsx';
import type { At } from './shared-table.ts';

/** Files are told apart by sender and time. The name travels unencrypted, so it says nothing of the table. */
function fileName(sender = ''): `${string}.txt` {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const parts = [
    'skein-sync',
    plain(sender).replace(/[^\p{L}\p{N}]/gu, ''),
    local.slice(0, 10),
    local.slice(11, 16).replace(':', ''),
  ];
  return `${parts.filter(Boolean).join('-')}.txt`;
}

export function Transports(props: At): JSX.Element {
  const [open, setOpen] = createSignal<'swap' | 'device'>();
  const close = (): unknown => setOpen(undefined);
  const relay = (): RelaySetting =>
    relaysOf(props.sharing.replicator.keyring, props.table, Date.now())[0] ?? { url: '', code: '' };
  const nameOf = (member = ''): string | undefined => props.sharing.rosterOf(props.table).members.get(member);
  let picker!: HTMLInputElement;

  // Sealing takes long enough for a browser to forget the tap, and the share sheet opens only on a fresh one.
  async function send(): Promise<void> {
    const text = await packFile(props.sharing.replicator, props.table);
    const file = textFile(fileName(nameOf(props.role.me)), text);
    if (file.size > LARGEST_FILE)
      throw new SyncError('This table has outgrown the 100 MB that a sync file holds. Use a relay, or swap codes.');
    const save = (): void => download(file);
    const canShare = canShareFiles();
    ask({
      title: 'Send a file',
      help: 'It holds all that this phone has of the table. It is encrypted, and each phone opens only its own part, so it can go to the whole group.',
      fields: [],
      submit: canShare ? 'Share' : 'Download',
      onSubmit: () => (canShare ? share(file) : save()),
      other: canShare ? { label: 'Download', act: save } : undefined,
    });
  }

  async function receive(): Promise<void> {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    if (file.size > LARGEST_FILE) throw new SyncError('That is larger than the 100 MB that Skein reads.');
    const received = await unpackFile(props.sharing.replicator, await file.text());
    const { gained, from } = received;
    if (from && gained > 0) props.sync.noteHeard(from);
    const sender = from === props.role.me ? undefined : nameOf(from);
    const news = `${gained > 0 ? counted(gained, 'change') : 'Nothing new'} received${sender ? ` from ${sender}` : ''}.`;
    notify(
      isInStep(props.sharing.replicator, received)
        ? { text: `${news} You are in step.` }
        : {
            text: `${news} Send a file back, so that they have your play too.`,
            action: { label: 'Send one', act: send },
          },
    );
  }

  function changeRelay(): void {
    ask({
      title: 'Relay',
      help: 'Players hear of a new address through the old relay. If that is gone, swap codes, or have them scan an invitation.',
      fields: relayFields(relay()),
      onSubmit: (values) => props.sharing.setRelay(props.table, relayOf(values)),
    });
  }

  function leave(): void {
    ask({
      title: 'Leave the table?',
      help: 'Your characters leave with you, and nothing more of them is sent or received. Coming back takes a new invitation.',
      fields: [],
      submit: 'Leave',
      onSubmit: () => props.sharing.leave(props.table),
    });
  }

  return (
    <Section title="Syncing">
      <ul class="rows">
        <ActionRow
          label="Swap codes"
          detail="Scan each other’s QR codes, with no network"
          onPress={() => setOpen('swap')}
        />
        <ActionRow label="Send a file" detail="Encrypted: each phone opens only its own part" onPress={send} />
        <ActionRow label="Open a file" detail="From another phone at this table" onPress={() => picker.click()} />
        <Show when={props.role.isMember}>
          <ActionRow label="Your other device" detail="Play as yourself there too" onPress={() => setOpen('device')} />
        </Show>
        <Show when={props.role.isGamemaster}>
          <ActionRow label="Relay" detail={relay().url || 'None'} onPress={changeRelay} />
        </Show>
        <Show when={!props.role.isGamemaster && !props.role.isRemoved}>
          <ActionRow label="Leave the table" onPress={leave} />
        </Show>
      </ul>
      <input
        ref={picker}
        type="file"
        class="hidden"
        aria-label="Sync file"
        onChange={() => receive().catch(notifyFailure)}
      />
      <Show when={open() === 'swap'}>
        <Swap sync={props.sync} table={props.table} onClose={close} />
      </Show>
      <Show when={open() === 'device'}>
        <OwnDevice {...props} onClose={close} />
      </Show>
    </Section>
  );
}
