import { useNavigate, useSearchParams } from '@solidjs/router';
import { createSignal, type JSX, Match, onMount, Show, Switch } from 'solid-js';
import { textOfFile } from '#backup/file.ts';
import { isBackup } from '#backup/read.ts';
import { readCharacters, refuseLargeImport } from '#games/rqg/import/read.ts';
import { MOST_TEXT } from '#games/rqg/import/stat-block/read.ts';
import { type Offer, offerOf, Restoring } from '#ui/keeping/Restoring.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { FilePicker } from '#ui/kit/FilePicker.tsx';
import type { Notice } from '#ui/kit/notices.ts';
import { noticeOf } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';
import { dropEdits, edit, editsOf, keyed, type Reading, setSource, source } from './desk.ts';
import { Preview } from './Preview.tsx';
import './import.css';

export function ImportPage(): JSX.Element {
  const navigate = useNavigate();
  const { library } = useSkein();
  // The preview has an address of its own, so that the phone's Back leads to the paste.
  const [query, setQuery] = useSearchParams<{ table: string; foes: string; step: string }>();
  const [backup, setBackup] = createSignal<Offer>();
  const [failure, setFailure] = createSignal<Notice>();
  const [readings, setReadings] = createSignal<readonly Reading[]>([]);
  const [waiting, setWaiting] = createSignal<readonly Reading[]>([]);
  const brought = (): string[] => readings().flatMap((reading) => editsOf(reading).imported ?? []);
  const isPreviewing = (): boolean => query.step === 'preview';
  /** A file can be far more than a text box can show. */
  const isShown = (): boolean => source().length <= MOST_TEXT;

  // After a reload, or on coming back from a finished import, there is nothing to preview.
  onMount(() => isPreviewing() && setQuery({ step: undefined }, { replace: true }));

  function preview(text: string): void {
    setReadings(keyed(readCharacters(text)));
    if (text !== source() || brought().length === readings().length) dropEdits();
    setSource(text);
    setWaiting(readings().filter((reading) => !editsOf(reading).imported));
    setQuery({ step: 'preview' }, { scroll: true });
  }

  async function read(file?: File): Promise<void> {
    setFailure(undefined);
    try {
      const text = file ? await textOfFile(file, refuseLargeImport) : source();
      if (isBackup(text)) setBackup(await offerOf(library(), text));
      else preview(text);
    } catch (error) {
      const notice = noticeOf(error);
      // The box may still hold a paste, which is not what was refused.
      setFailure(file ? { ...notice, text: `“${file.name}” was not imported. ${notice.text}` } : notice);
    }
  }

  function type(text: string): void {
    if (setSource(text).trim() === '') dropEdits();
  }

  function finish(): void {
    const [first, ...others] = brought();
    if (first) leave(first, others.length > 0);
    else history.back();
  }

  function leave(first: string, hasOthers: boolean): void {
    setSource('');
    dropEdits();
    const screen = query.foes && `/screen/${library().tableOf(first).id}`;
    navigate(screen || (hasOthers ? '/' : `/character/${first}`), { replace: true });
  }

  function next(reading: Reading, imported?: string): void {
    edit(reading, { imported });
    scrollTo(0, 0);
    if (setWaiting(waiting().slice(1)).length === 0) finish();
  }

  function likelyTable(): string | undefined {
    const last = brought().at(-1);
    return last ? library().tableOf(last).id : query.table;
  }

  const paste = (): JSX.Element => (
    <>
      <div class="field">
        <label for="pasted">Paste a stat block</label>
        <textarea
          id="pasted"
          class="stat-block"
          spellcheck={false}
          placeholder={
            isShown()
              ? 'Name\nSTR 12  CON 11  SIZ 13 …\nRunes: Air 75%, …'
              : 'The text is too long to show. Preview still has it.'
          }
          value={isShown() ? source() : ''}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <small>From a PDF, a blog or a forum. A file can also be an actor exported from Foundry VTT.</small>
      </div>
      <Problem of={failure()} />
      <div class="actions">
        <FilePicker label="Choose a file" onPick={read} />
        <Button kind="primary" onPress={() => read()}>
          Preview
        </Button>
      </div>
    </>
  );

  return (
    <>
      <TopBar
        title="Import a character"
        subtitle={isPreviewing() && waiting().length > 1 ? `${waiting().length - 1} more after this one` : undefined}
      />
      <main class="page" data-game="rqg">
        <Switch fallback={paste()}>
          <Match when={backup()} keyed>
            {(offer) => <Restoring offer={offer} onCancel={() => setBackup(undefined)} />}
          </Match>
          <Match when={isPreviewing() && waiting()[0]} keyed>
            {(reading) => (
              <Preview
                reading={reading}
                table={likelyTable()}
                isForFoes={Boolean(query.foes)}
                onDone={(id) => next(reading, id)}
              >
                <Button onPress={() => history.back()}>Back</Button>
                <Show when={readings().length > 1}>
                  <Button onPress={() => next(reading)}>Skip</Button>
                </Show>
              </Preview>
            )}
          </Match>
        </Switch>
      </main>
    </>
  );
}
