import { A, useNavigate } from '@solidjs/router';
import ClipboardPaste from 'lucide-solid/icons/clipboard-paste';
import Sparkles from 'lucide-solid/icons/sparkles';
import { type JSX, Show } from 'solid-js';
import { games } from '#games/registry.ts';
import { createCharacter } from '#play/edit.ts';
import { loadScreens } from '../game.ts';
import { Button } from '../parts/Button.tsx';
import { Form } from '../parts/Form.tsx';
import { createForm } from '../parts/form-state.ts';
import { Section } from '../parts/Section.tsx';
import { useSkein } from './skein.ts';
import { tableField, tablePicked } from './table-field.ts';

export function NewCharacter(): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();

  const form = createForm(() => [
    { kind: 'one', key: 'game', label: 'Game', options: games.map(({ id, title }) => ({ id, label: title })) },
    { kind: 'text', key: 'name', label: 'Name' },
    (above) => tableField(library(), above.text('game')),
  ]);
  const game = (): string => form.values().text('game');

  async function create(): Promise<void> {
    const [name, table] = [form.values().text('name'), tablePicked(form.values(), game())];
    navigate(`/character/${await createCharacter(library(), { game: game(), name, table })}`);
  }

  async function openSample(): Promise<void> {
    const screens = await loadScreens(game());
    navigate(`/character/${await screens.sample(library())}`);
  }

  return (
    <Section title="New character">
      <div class="panel" data-game={game()}>
        <Form state={form} submit="Begin" onSubmit={create} />
        <Show when={games.find(({ id }) => id === game())?.imports}>
          <A href={`/import/${game()}`} class="button">
            <ClipboardPaste /> Import a character
          </A>
        </Show>
        <Button kind="quiet" onPress={openSample}>
          <Sparkles /> Or try a sample character
        </Button>
      </div>
    </Section>
  );
}
