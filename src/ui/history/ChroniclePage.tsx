import Printer from 'lucide-solid/icons/printer';
import Share from 'lucide-solid/icons/share';
import { createMemo, createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import type { Values } from '#engine/field.ts';
import { isShared } from '#engine/shared-table.ts';
import { keepsSecrets } from '#play/notebooks.ts';
import { type Block, type Chronicle, chronicleOf, everSeatedAt } from '#replay/chronicle.ts';
import { markdownOf, textOf } from '#replay/chronicle-text.ts';
import { sessionsOf } from '#replay/plot.ts';
import { wholeReader } from '#replay/whole.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { FieldList } from '#ui/kit/FieldList.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { canShareFiles, download, share, textFile } from '#ui/kit/hand-over.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { createSlow } from '#ui/kit/slow.ts';
import { createOwnPast } from './past.ts';

const PREVIEW = 80;

function typeset({ kind, lead, text }: Block): JSX.Element {
  if (kind === 'session') return <h3>{text}</h3>;
  if (kind === 'date') return <h4>{text}</h4>;
  if (kind === 'scene') return <h5>{text}</h5>;
  if (kind === 'entry') return <p class="muted">{text}</p>;
  if (kind === 'note') return <blockquote>{lead ? `${lead}: ${text}` : text}</blockquote>;
  return (
    <p>
      <b>{lead}.</b> {text}
    </p>
  );
}

export function ChroniclePage(props: { isTables?: boolean }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const past = createOwnPast();
  const ownSessions = createMemo(() => [...new Set(sessionsOf(past()?.lines ?? []).map(({ session }) => session))]);
  const sessionsIn = (id: string): number[] =>
    id === active.id ? ownSessions() : Array.from({ length: active.table().session }, (_, before) => before + 1);
  const isWhole = (values: Values): boolean => props.isTables ?? values.flag('everyone');
  const subjectOf = (values: Values): string => (isWhole(values) ? active.sheet().table : active.id);
  const scope = (): string =>
    isShared(active.table())
      ? 'Only what everyone at the table may know: its notes, and the rolls that were shown to it.'
      : 'All that the party did, with the table’s notes.';
  const form = createForm(() => [
    !props.isTables && {
      kind: 'toggle',
      key: 'everyone',
      label: 'The whole table',
      hint: scope(),
    },
    (above) => [
      isWhole(above) &&
        keepsSecrets(library(), active.sheet().table) && {
          kind: 'toggle',
          key: 'secrets',
          label: 'With every secret',
          hint: 'Everyone’s whole story on this device, with foes and private notes. Take care who reads it.',
        },
      {
        kind: 'one',
        key: 'session',
        label: 'Covering',
        options: [
          { id: '', label: 'The whole story' },
          ...sessionsIn(subjectOf(above))
            .toReversed()
            .map((id) => ({ id: String(id), label: `Session ${id}` })),
        ],
      },
    ],
  ]);
  // A table that is not shared is shown no rolls, and its one phone holds every sheet.
  const hasParty = (values: Values): boolean => isWhole(values) && !isShared(active.table());
  const storyOf = (values: Values): string[] => [
    subjectOf(values),
    ...(values.flag('secrets') || hasParty(values) ? everSeatedAt(library(), subjectOf(values)) : []),
    ...active.sheet().tables,
  ];
  const withWhole = wholeReader(library());
  const told = createSlow(async (signal) => {
    // Reading the library has it told again after each commit.
    const values = library() && form.values();
    const session = Number(values.text('session')) || undefined;
    const telling = { session, withParty: hasParty(values), withSecrets: values.flag('secrets') };
    const whole = await withWhole(storyOf(values));
    return { values, chronicle: await chronicleOf(whole, subjectOf(values), telling, signal) };
  });
  // One that was told for other choices may hold secrets that are no longer wanted.
  const isTold = (): boolean => JSON.stringify(told()?.values.all) === JSON.stringify(form.values().all);
  const chronicle = (): Chronicle => (isTold() && told()?.chronicle) || { title: 'Looking back…', blocks: [] };
  const name = (): string => `${chronicle().title}.md`;

  // The screen shows only the opening, and paper gets it all, however the printing was asked for.
  const [printing, setPrinting] = createSignal(false);
  const listening = new AbortController();
  addEventListener('beforeprint', () => setPrinting(true), { signal: listening.signal });
  addEventListener('afterprint', () => setPrinting(false), { signal: listening.signal });
  onCleanup(() => listening.abort());
  const blocks = (): readonly Block[] => chronicle().blocks.slice(0, printing() ? undefined : PREVIEW);

  return (
    <>
      <div class="panel unprinted">
        <Show when={props.isTables && !form.values().flag('secrets')}>
          <p class="muted">{scope()}</p>
        </Show>
        <FieldList state={form} />
        <div class="actions">
          <Button disabled={!isTold()} onPress={() => print()}>
            <Printer /> Print it
          </Button>
          <Button
            disabled={!isTold()}
            onPress={() => download(new File([markdownOf(chronicle())], name(), { type: 'text/markdown' }))}
          >
            Download
          </Button>
          <Show when={canShareFiles()}>
            <Button
              kind="primary"
              disabled={!isTold()}
              onPress={() => share(textFile(`${chronicle().title}.txt`, textOf(chronicle())))}
            >
              <Share /> Share
            </Button>
          </Show>
        </div>
      </div>
      <article class="chronicle">
        <h2>{chronicle().title}</h2>
        <For each={blocks()}>{typeset}</For>
        <Show when={blocks().length < chronicle().blocks.length}>
          <p class="muted">That is how it opens. The rest is there when you share, download or print it.</p>
        </Show>
      </article>
    </>
  );
}
