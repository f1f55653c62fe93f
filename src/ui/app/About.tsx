import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { PlayError } from '#engine/errors.ts';
import { games } from '#machines/registry.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Choices } from '#ui/kit/Choices.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { lookForUpdate } from '#ui/kit/notices.ts';
import { setTheme, theme } from '#ui/kit/preferences.ts';
import { inBackground } from '#ui/kit/press.ts';
import { Section } from '#ui/kit/Section.tsx';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { version } from '../../../package.json';

const THEMES = [
  { id: 'system', label: 'As the device' },
  { id: 'dark', label: 'Dark' },
  { id: 'light', label: 'Light' },
];

/** The build writes the file. */
async function fetchLicences(): Promise<string> {
  const reply = await fetch('licences.txt').catch(() => undefined);
  if (!reply?.ok) throw new PlayError('The licences are not on the phone yet. Connect to a network to read them.');
  return reply.text();
}

/** The file rules off each licence, and heads it with the names of the packages that it covers. */
function Licences(props: { text: string }): JSX.Element {
  const [opening, ...notices] = props.text.split(/\n={24}\n/);
  return (
    <div class="licences">
      <p>{opening}</p>
      <For each={notices}>
        {(notice) => (
          <details>
            <summary>{notice.slice(0, notice.indexOf('\n\n'))}</summary>
            <p>{notice.slice(notice.indexOf('\n\n'))}</p>
          </details>
        )}
      </For>
    </div>
  );
}

export function About(): JSX.Element {
  const [licences, setLicences] = createSignal<string>();
  const [credited] = createResource(() =>
    Promise.all(games.map(async ({ title, load }) => ({ title, credits: (await load()).game.credits }))),
  );
  return (
    <>
      <TopBar title="Settings and credits" />
      <main class="page">
        <Choices label="Theme" options={THEMES} picked={[theme()]} onPick={setTheme} />
        <Section title="Installing and updating">
          <p>
            Characters live in this browser, on this device, and leave it only in a backup or at a table that you share.
            Add Skein to your home screen, from the browser’s menu or Share button, and it opens with no network.
          </p>
          <p>
            On an iPhone, do that before you make a character. Safari can erase a site’s characters if you go a week
            without opening it, unless it is on your home screen.
          </p>
          <p class="muted">This is Skein {version}.</p>
          <Button onPress={lookForUpdate}>Look for an update</Button>
        </Section>
        <Section title="Credits">
          <For each={credited()?.filter(({ credits }) => credits.length > 0)}>
            {(game) => (
              <>
                <h3>{game.title}</h3>
                <For each={game.credits}>{(credit) => <p>{credit}</p>}</For>
              </>
            )}
          </For>
          <h3>Skein</h3>
          <p>
            Skein is free and unofficial. The games’ names are their publishers’ marks, and the rule texts are their
            authors’. The wording here is ours.
          </p>
          <p>
            Headings are set in Alegreya, by Huerta Tipográfica (SIL Open Font License). The interface icons are
            Lucide’s (ISC). The Runes are our own drawings.
          </p>
          <Button onPress={() => inBackground(fetchLicences().then(setLicences))}>Third-party licences</Button>
        </Section>
      </main>
      <Show when={licences()}>
        <Dialog title="Third-party licences" onClose={() => setLicences(undefined)}>
          <Licences text={licences() ?? ''} />
        </Dialog>
      </Show>
    </>
  );
}
