import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX, Match, Switch } from 'solid-js';
import { textOfFile } from '#backup/file.ts';
import { isBackup } from '#backup/read.ts';
import type { Adventurer } from '#games/rqg/import/common/adventurer.ts';
import { readCharacters, refuseLargeImport } from '#games/rqg/import/read.ts';
import { type Offer, offerOf, Restoring } from '#ui/keeping/Restoring.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { FilePicker } from '#ui/kit/FilePicker.tsx';
import type { Notice } from '#ui/kit/notices.ts';
import { noticeOf } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { Preview } from './Preview.tsx';
import './import.css';

export function ImportPage(): JSX.Element {
  const navigate = useNavigate();
  const { library } = useSkein();
  const [backup, setBackup] = createSignal<Offer>();
  const [pasted, setPasted] = createSignal('');
  const [failure, setFailure] = createSignal<Notice>();
  const [waiting, setWaiting] = createSignal<readonly Adventurer[]>([]);
  /** The characters brought in so far, when a text holds several. */
  const [brought, setBrought] = createSignal<readonly string[]>([]);

  async function read(source: string | File): Promise<void> {
    setFailure(undefined);
    try {
      const text = source instanceof File ? await textOfFile(source, refuseLargeImport) : source;
      if (isBackup(text)) setBackup(await offerOf(library(), text));
      else setWaiting(readCharacters(text));
    } catch (error) {
      setFailure(noticeOf(error));
    }
  }

  function next(...ids: string[]): void {
    const all = setBrought((before) => [...before, ...ids]);
    scrollTo(0, 0);
    if (setWaiting((before) => before.slice(1)).length === 0 && all.length > 0)
      navigate(all.length === 1 ? `/character/${all[0]}` : '/', { replace: true });
  }

  const source = (): JSX.Element => (
    <>
      <div class="field">
        <label for="pasted">Paste a stat block</label>
        <textarea
          id="pasted"
          class="stat-block"
          spellcheck={false}
          placeholder={'Name\nSTR 12  CON 11  SIZ 13 …\nRunes: Air 75%, …'}
          value={pasted()}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <small>From a PDF, a blog or a forum. A file can also be an actor exported from Foundry VTT.</small>
      </div>
      <Problem of={failure()} />
      <div class="actions">
        <FilePicker label="Choose a file" onPick={read} />
        <Button kind="primary" onPress={() => read(pasted())}>
          Preview
        </Button>
      </div>
    </>
  );

  return (
    <>
      <TopBar
        title="Import a character"
        subtitle={waiting().length > 1 ? `${waiting().length - 1} more after this one` : undefined}
      />
      <main class="page" data-game="rqg">
        <Switch fallback={source()}>
          <Match when={backup()} keyed>
            {(offer) => <Restoring offer={offer} onCancel={() => setBackup(undefined)} />}
          </Match>
          <Match when={waiting()[0]} keyed>
            {(found) => (
              <Preview found={found} sitWith={brought().at(-1)} onDone={next}>
                <Button onPress={() => next()}>{waiting().length + brought().length > 1 ? 'Skip' : 'Back'}</Button>
              </Preview>
            )}
          </Match>
        </Switch>
      </main>
    </>
  );
}
