import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { games } from '#machines/registry.ts';
import { beginTable } from '#play/notebooks.ts';
import { Form } from '#ui/kit/Form.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { TopBar } from '#ui/kit/TopBar.tsx';

/** The way in for a gamemaster, who has no character. */
export default function RunTable(): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();
  const form = createForm(() => [
    { kind: 'one', key: 'game', label: 'Game', options: games.map(({ id, title }) => ({ id, label: title })) },
    { kind: 'text', key: 'name', label: 'Name of the table', hint: 'Players see it when they join.', optional: true },
  ]);

  async function begin(): Promise<void> {
    const table = await beginTable(library(), form.values().text('game'), form.values().text('name'));
    navigate(`/screen/${table}`, { replace: true });
  }

  return (
    <>
      <TopBar title="Run a table" />
      <main class="page">
        <p class="muted">You need no character. Players can join from their own phones, or all play on this one.</p>
        <div class="panel" data-game={form.values().text('game')}>
          <Form state={form} submit="Begin" onSubmit={begin} />
        </div>
      </main>
    </>
  );
}
