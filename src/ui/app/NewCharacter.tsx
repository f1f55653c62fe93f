import { useNavigate } from '@solidjs/router';
import ClipboardPaste from 'lucide-solid/icons/clipboard-paste';
import Sparkles from 'lucide-solid/icons/sparkles';
import { type JSX, Show } from 'solid-js';
import { games } from '#machines/registry.ts';
import { createCharacter } from '#play/create.ts';
import { CreationRows } from '#ui/creation/CreationRows.tsx';
import { Form } from '#ui/kit/Form.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { MenuRow } from '#ui/kit/MenuRow.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { tableField, tablePicked } from '#ui/kit/table-field.ts';
import { playSample } from './samples.ts';

/** The form, and under it the other ways to begin, to which `children` adds rows. */
export function NewCharacter(props: { children: JSX.Element }): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();

  const form = createForm(() => [
    { kind: 'one', key: 'game', label: 'Game', options: games.map(({ id, title }) => ({ id, label: title })) },
    { kind: 'text', key: 'name', label: 'Name' },
    (above) => tableField(library(), above.text('game')),
  ]);
  const game = (): string => form.values().text('game');

  async function create(search = ''): Promise<void> {
    const [name, table] = [form.values().text('name'), tablePicked(form.values(), game())];
    const isNamed = form.values().flag('isNamed');
    navigate(`/character/${await createCharacter(library(), { game: game(), name, table, isNamed })}${search}`);
  }

  async function openSample(): Promise<void> {
    navigate(`/character/${await playSample(library(), game())}`);
  }

  return (
    <Section title="New character">
      <div class="panel" data-game={game()}>
        <Form state={form} submit="Begin" onSubmit={() => create()} />
      </div>
      <ul class="rows" data-game={game()}>
        <CreationRows game={game()} onPick={(search) => form.check() && create(search)} />
        <Show when={games.find(({ id }) => id === game())?.imports}>
          <MenuRow icon={<ClipboardPaste />} label="Import a character" href={`/import/${game()}`} />
        </Show>
        <MenuRow icon={<Sparkles />} label="Try a sample character" onPress={openSample} />
        {props.children}
      </ul>
    </Section>
  );
}
