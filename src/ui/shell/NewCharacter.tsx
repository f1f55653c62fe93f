import { useNavigate } from '@solidjs/router';
import Sparkles from 'lucide-solid/icons/sparkles';
import type { JSX } from 'solid-js';
import { games } from '#games/registry.ts';
import type { Fields } from '#machines/field.ts';
import { createCharacter } from '#play/edit.ts';
import { loadScreens } from '../game.ts';
import { Button } from '../parts/Button.tsx';
import { Form } from '../parts/Form.tsx';
import { createForm } from '../parts/form-state.ts';
import { Section } from '../parts/Section.tsx';
import { useSkein } from './skein.ts';

export function NewCharacter(props: { tables: readonly string[] }): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();

  function tableField(game: string): Fields {
    const options = props.tables
      .map((id) => library().tableOf(id))
      .filter(({ state }) => state.game === game)
      .map(({ id, state }) => ({ id, label: state.name }));
    return [
      options.length > 0 && {
        kind: 'one',
        key: `table ${game}`,
        label: 'Table',
        options: [{ id: '', label: 'A new table' }, ...options],
      },
    ];
  }

  const form = createForm(() => [
    { kind: 'one', key: 'game', label: 'Game', options: games.map(({ id, title }) => ({ id, label: title })) },
    { kind: 'text', key: 'name', label: 'Name' },
    (above) => tableField(above.text('game')),
  ]);
  const game = (): string => form.values().text('game');

  async function create(): Promise<void> {
    const [name, table] = [form.values().text('name'), form.values().text(`table ${game()}`) || undefined];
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
        <Button kind="quiet" onPress={openSample}>
          <Sparkles /> Or try a sample character
        </Button>
      </div>
    </Section>
  );
}
