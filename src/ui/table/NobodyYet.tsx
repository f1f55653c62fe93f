import { A, useNavigate } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { notebooksAt } from '#play/notebooks.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { AddCharacter } from './AddCharacter.tsx';

/** What a gamemaster's screen opens on while its table has no party. */
export function NobodyYet(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();
  const isUnused = (): boolean =>
    !library().roleAt(props.table) &&
    [...library().characters.values()].every(({ state }) => state.isNotebook || !state.tables.has(props.table));

  function forget(): void {
    const threads = [props.table, ...notebooksAt(library(), props.table)];
    ask({
      title: 'Forget this table?',
      help: 'Its notebook and its rule packs go too. Undo cannot bring them back.',
      fields: [],
      submit: 'Forget it',
      async onSubmit() {
        await library().forget(threads);
        navigate('/', { replace: true });
      },
    });
  }

  return (
    <Section title="Nobody is here yet">
      <div class="panel stack">
        <A href={`/table/${props.table}`} class="button primary">
          Invite players
        </A>
        <AddCharacter table={props.table} />
        <Show when={isUnused()}>
          <Button kind="quiet" onPress={forget}>
            Forget this table
          </Button>
        </Show>
      </div>
    </Section>
  );
}
