import { createSignal, type JSX, Show } from 'solid-js';
import { textOfFile } from '#backup/file.ts';
import { refuseOtherFile } from '#backup/read.ts';
import { Button } from '#ui/kit/Button.tsx';
import { FilePicker } from '#ui/kit/FilePicker.tsx';
import type { Notice } from '#ui/kit/notices.ts';
import { noticeOf, notify } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';
import { inBackground } from '#ui/kit/press.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { BackupButton } from './BackupButton.tsx';
import { askToPersist, isPersistent } from './persistence.ts';
import { type Offer, offerOf, Restoring } from './Restoring.tsx';

function Storage(): JSX.Element {
  async function askAgain(): Promise<void> {
    if (!(await askToPersist()))
      notify({ text: 'The browser said no. It is likelier to agree once Skein is installed.' });
  }
  return (
    <Section title="Storage">
      <Show
        when={!isPersistent()}
        fallback={<p>The browser has promised to keep Skein’s storage. Only a backup outlives the phone.</p>}
      >
        <p>The browser may clear Skein’s storage if the phone runs short of space.</p>
        <Button onPress={() => inBackground(askAgain())}>Ask it to keep Skein’s storage</Button>
      </Show>
    </Section>
  );
}

export default function BackupsPage(): JSX.Element {
  const { library } = useSkein();
  const [offer, setOffer] = createSignal<Offer>();
  const [failure, setFailure] = createSignal<Notice>();
  const [isReading, setReading] = createSignal(false);

  async function read(file: File): Promise<void> {
    setFailure(undefined);
    setReading(true);
    try {
      setOffer(await offerOf(library(), await textOfFile(file, (_, opening) => refuseOtherFile(opening))));
    } catch (error) {
      setFailure(noticeOf(error));
    }
    setReading(false);
  }

  const choices = (): JSX.Element => (
    <>
      <Show when={library().threads.length + library().unreadThreads > 0}>
        <Section title="Back up">
          <p>
            One file holds every character and table, with all their history. To back up only one, open its Table tab.
          </p>
          <BackupButton primary scope={() => ({ store: library().store, name: 'everything' })}>
            Back up everything
          </BackupButton>
        </Section>
      </Show>
      <Section title="Restore">
        <p>Restoring only adds. An old backup never removes newer play, and you see what it holds first.</p>
        <FilePicker label={isReading() ? 'Reading…' : 'Choose a backup'} onPick={read} />
        <Problem of={failure()} />
      </Section>
      <Storage />
    </>
  );

  return (
    <>
      <TopBar title="Backups" />
      <main class="page">
        <Show when={offer()} keyed fallback={choices()}>
          {(offered) => <Restoring offer={offered} onCancel={() => setOffer(undefined)} />}
        </Show>
      </main>
    </>
  );
}
