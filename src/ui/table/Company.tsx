import { For, type JSX, Show } from 'solid-js';
import type { Role } from '#engine/character.ts';
import { CharacterLink } from '#ui/kit/CharacterLink.tsx';
import { useSkein } from '#ui/kit/skein.ts';

interface Props {
  table: string;
  tab?: string;
  /** Leaves out those who are played elsewhere, or have left. */
  withoutCopies?: boolean;
  noteOn?(id: string): string | undefined;
}

/** A table's characters, with the gamemaster's apart from the party. */
export function Company(props: Props): JSX.Element {
  const { library } = useSkein();
  const having = (role: Role): string[] =>
    library()
      .seatedAt(props.table)
      .filter(({ id }) => !(props.withoutCopies && library().isHandedOver(id)))
      .flatMap(({ id, state }) => (state.role === role ? id : []));
  const link = (id: string): JSX.Element => <CharacterLink id={id} tab={props.tab} note={props.noteOn?.(id)} />;
  return (
    <>
      <ul class="company" aria-label="The party">
        <For each={having('party')}>{link}</For>
      </ul>
      <Show when={having('foe').length > 0}>
        <h3>Foes</h3>
        <ul class="company lesser" aria-label="Foes">
          <For each={having('foe')}>{link}</For>
        </ul>
      </Show>
    </>
  );
}
