import { useNavigate, useParams } from '@solidjs/router';
import ScanLine from 'lucide-solid/icons/scan-line';
import { createSignal, type JSX, Show } from 'solid-js';
import type { Invitation } from '#sync/invitation.ts';
import { readInvitation } from '#sync/invitation.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Form } from '#ui/kit/Form.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { press } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { Scanner } from './Scanner.tsx';
import { ownNameField, ownNameIn } from './shared-table.ts';
import { loadSync } from './sync.ts';
import './sharing.css';

export default function JoinPage(): JSX.Element {
  const { library } = useSkein();
  const [params, navigate] = [useParams(), useNavigate()];
  const [scanning, setScanning] = createSignal(false);
  const form = createForm(() => [
    { kind: 'text', key: 'link', label: 'Invitation link', long: true, initial: params.code && location.href },
  ]);

  const [invitation, setInvitation] = createSignal<Invitation>();
  const naming = createForm(() => [ownNameField()]);

  async function join(text: string): Promise<void> {
    setScanning(false);
    const read = readInvitation(text);
    const isKnown = read.identity || (await loadSync(library())).sharing().roleAt(read.table)?.isMember;
    if (isKnown) await accept(read, '');
    else setInvitation(read);
  }

  async function accept(invitation: Invitation, name: string): Promise<void> {
    await (await loadSync(library())).sharing().accept(invitation, name);
    // Replacing the entry keeps the secret out of Back.
    navigate(`/table/${invitation.table}`, { replace: true });
  }

  return (
    <>
      <TopBar title="Join a table" />
      <main class="page">
        <Show when={params.code}>
          <p class="banner">
            If you have Skein on your home screen and this opened in a browser, copy the link and paste it there. The
            two keep separate characters.
          </p>
        </Show>
        <Show
          when={invitation()}
          fallback={
            <>
              <Show
                when={scanning()}
                fallback={
                  <Button onPress={() => setScanning(true)}>
                    <ScanLine /> Scan an invitation
                  </Button>
                }
              >
                <Scanner instead="paste the link below" onCode={(text) => press(() => join(text))} />
              </Show>
              <Form state={form} submit="Join" onSubmit={() => join(form.values().text('link'))} />
            </>
          }
        >
          {(read) => (
            <Form state={naming} submit="Sit down" onSubmit={() => accept(read(), ownNameIn(naming.values()))} />
          )}
        </Show>
        <p class="muted">
          Joining connects this phone to the table’s server, if it has one. No character is shared until you bring it.
        </p>
      </main>
    </>
  );
}
