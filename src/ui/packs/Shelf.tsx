import { createMemo, createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { nameKey } from '#engine/words.ts';
import type { Pack } from '#packs/format/schema.ts';
import { writePack } from '#packs/format/yaml.ts';
import { removePack, savePack } from '#packs/play/commands.ts';
import { hostOf, type PackTable } from '#packs/play/host.ts';
import { checkedAt } from '#packs/play/loaded.ts';
import { ownPack } from '#packs/play/own-pack.ts';
import { Button } from '#ui/kit/Button.tsx';
import { FilePicker } from '#ui/kit/FilePicker.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { type Notice, noticeOf } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { exportPack, offeredFor, packInFile } from './files.ts';
import { OwnRules } from './OwnRules.tsx';
import { TextEditor } from './TextEditor.tsx';
import './packs.css';

function PackCard(props: { name: string; about?: string; children: JSX.Element }): JSX.Element {
  return (
    <li class="panel stack pack" aria-label={props.name}>
      <h3>{props.name}</h3>
      <Show when={props.about}>
        <p class="muted">{props.about}</p>
      </Show>
      <div class="button-grid">{props.children}</div>
    </li>
  );
}

/** A table's packs. Everyone can read, try and export them, and whoever runs the table can change them. */
export function Shelf(props: { table: string; onTry(pack: Pack): unknown }): JSX.Element {
  const skein = useSkein();
  const { library } = skein;
  const host = hostOf(library().gameOf(props.table));
  const table = createMemo(() => library().tableOf(props.table).state as PackTable);
  const isOurs = (): boolean => library().runs(props.table);
  const [offered] = createResource(() => offeredFor(host));
  const unused = (): Pack[] => (offered() ?? []).filter(({ pack }) => !table().packs.has(nameKey(pack)));
  const [editing, setEditing] = createSignal<Partial<Pack>>();
  const [problem, setProblem] = createSignal<Notice>();

  const save = (pack: Pack, replaces?: string): Promise<void> =>
    playQuietly(skein, props.table, { procedure: savePack, input: { json: JSON.stringify(pack), replaces } });

  async function bringIn(file: File): Promise<void> {
    setProblem(undefined);
    try {
      const pack = await packInFile(file, host);
      if (!table().packs.has(nameKey(pack.pack))) return await save(pack);
      const help =
        'The table has a pack of that name. Tracks keep their values, and anything already begun finishes under the old rules.';
      ask({ title: `Replace ${pack.pack}?`, help, fields: [], submit: 'Replace it', onSubmit: () => save(pack) });
    } catch (error) {
      setProblem(noticeOf(error));
    }
  }

  function remove(name: string): void {
    const tracks = host.numbers.length === 0 ? 'stay on each sheet as plain numbers' : 'are hidden';
    ask({
      title: `Remove ${name}?`,
      help: `Its rules stop. Its tracks ${tracks}, and have their values still if you add it again. Whatever it has left due or to come stays, for its player to finish or drop.`,
      fields: [],
      submit: 'Remove it',
      onSubmit: () => playQuietly(skein, props.table, { procedure: removePack, input: { name } }),
    });
  }

  return (
    <div class="stack packs">
      <p class="muted">
        A pack holds house rules: tracks to count on, dice tables to roll on, and rules that Skein plays for you. Every
        player can read all of it.
      </p>
      <Show when={isOurs()} fallback={<p class="muted">Whoever runs the table chooses its packs.</p>}>
        <OwnRules table={props.table} onEditText={() => setEditing(ownPack(library().worldOf(props.table)))} />
      </Show>
      <Section title="In play">
        <ul class="stack">
          <For each={[...table().packs.values()]} fallback={<li class="muted">No packs are in play yet.</li>}>
            {({ name, hash }) => {
              const { pack, faults } = checkedAt(table(), hash, host) ?? {};
              return (
                <PackCard
                  name={name}
                  about={faults ? `This version of Skein cannot play it. ${faults[0]?.message}` : pack?.about}
                >
                  <Show when={pack}>
                    {(sound) => (
                      <>
                        <Button onPress={() => props.onTry(sound())}>Try it</Button>
                        <Button onPress={() => exportPack(name, sound())}>Export</Button>
                      </>
                    )}
                  </Show>
                  <Show when={isOurs()}>
                    <Show when={pack}>
                      <Button onPress={() => setEditing(pack)}>Edit as text</Button>
                    </Show>
                    <Button onPress={() => remove(name)}>Remove</Button>
                  </Show>
                </PackCard>
              );
            }}
          </For>
        </ul>
        <Show when={isOurs()}>
          <div class="button-grid wide">
            <FilePicker label="Import a pack" onPick={bringIn} />
            <Button onPress={() => setEditing({})}>Paste a pack</Button>
          </div>
          <Problem of={problem()} />
        </Show>
      </Section>
      <Show when={unused().length > 0}>
        <Section title="Ready to add">
          <ul class="stack">
            <For each={unused()}>
              {(pack) => (
                <PackCard name={pack.pack} about={pack.about}>
                  <Button onPress={() => props.onTry(pack)}>Try it</Button>
                  <Show when={isOurs()}>
                    <Button onPress={() => save(pack)}>Add</Button>
                  </Show>
                </PackCard>
              )}
            </For>
          </ul>
        </Section>
      </Show>
      <Show when={editing()} keyed>
        {(pack) => (
          <TextEditor
            initial={pack.pack ? writePack(pack) : ''}
            vocabulary={host}
            onSave={(edited) => save(edited, pack.pack)}
            onClose={() => setEditing(undefined)}
          />
        )}
      </Show>
    </div>
  );
}
