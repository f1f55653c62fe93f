import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { SyncError } from '#sync/errors.ts';
import { LARGEST_FILE, packFile, unpackFile } from '#sync/file.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { canShareFiles, download, share, textFile } from '#ui/kit/hand-over.ts';
import { notify, notifyFailure } from '#ui/kit/notices.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { Invite } from './Invite.tsx';
import { relayFields, relayOf } from './relay-fields.ts';
import { Swap } from './Swap.tsx';
import type { At } from './shared-table.ts';

const FILE_NAME = 'skein-sync.txt';

export function Transports(props: At): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();
  const [open, setOpen] = createSignal<'swap' | 'device'>();
  const close = (): unknown => setOpen(undefined);
  const setting = (kind: 'relay' | 'relay-code'): string =>
    props.sharing.replicator.keyring.current(props.table, kind)?.value ?? '';
  let picker!: HTMLInputElement;

  // Sealing takes long enough for a browser to forget the tap, and the share sheet opens only on a fresh one.
  async function send(): Promise<void> {
    const text = await packFile(props.sharing.replicator, props.table);
    const file = textFile(FILE_NAME, text);
    if (file.size > LARGEST_FILE)
      throw new SyncError('This table has outgrown the 100 MB that a sync file holds. Use a relay, or swap codes.');
    const save = (): void => download(file);
    const canShare = canShareFiles();
    ask({
      title: 'Send a file',
      help: 'It holds all that this phone has of the table. It is sealed, so it can go to the whole group.',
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
    const { gained, from } = await unpackFile(props.sharing.replicator, await file.text());
    if (from && gained > 0) props.sync.noteHeard(from);
    notify({ text: `${counted(gained, 'new record')} received.` });
  }

  function changeRelay(): void {
    ask({
      title: 'Relay',
      help: 'If the address changes, players get the new one by swapping codes, or by scanning the invitation again.',
      fields: relayFields({ url: setting('relay'), code: setting('relay-code') }),
      onSubmit: (values) => props.sharing.setRelay(props.table, relayOf(values)),
    });
  }

  function leave(): void {
    ask({
      title: 'Leave the table?',
      help: 'Your characters stay on this phone, and nothing more is sent or received. Coming back takes a new invitation.',
      fields: [],
      submit: 'Leave',
      onSubmit: () => props.sharing.leave(props.table).then(() => navigate('/')),
    });
  }

  return (
    <Section title="Keeping in step">
      <ul class="rows">
        <ActionRow
          label="Swap codes"
          detail="Two phones, face to face, with no network"
          onPress={() => setOpen('swap')}
        />
        <Show when={library().tables.has(props.table)}>
          <ActionRow label="Send a file" detail="Sealed: each phone opens only its own part" onPress={send} />
        </Show>
        <ActionRow label="Open a file" detail="From another phone at this table" onPress={() => picker.click()} />
        <ActionRow label="Your other device" detail="Play as yourself there too" onPress={() => setOpen('device')} />
        <Show when={props.role.isGamemaster} fallback={<ActionRow label="Leave the table" onPress={leave} />}>
          <ActionRow label="Relay" detail={setting('relay') || 'None'} onPress={changeRelay} />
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
        <Invite sync={props.sync} table={props.table} ownDevice onClose={close} />
      </Show>
    </Section>
  );
}
