import { A, useNavigate } from '@solidjs/router';
import { For, type JSX, Show } from 'solid-js';
import { addFoes, addMinorFoes } from '#games/rqg/combat/foe-commands.ts';
import type { CombatSheet } from '#games/rqg/combat/state.ts';
import { createCharacter } from '#play/create.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { importPath } from '#ui/kit/import-offer.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { AddButton } from '../core/EditableSection.tsx';
import { useCombat } from './active.ts';

/** The ways to bring foes on. The bestiary is this phone's, whichever table a creature was written at. */
export function Bestiary(): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const navigate = useNavigate();
  const creatures = () =>
    [...library().characters.values()]
      .filter(({ state }) => state.role === 'bestiary' && !state.archived && state.game === active.sheet().game)
      .sort((a, b) => a.state.name.localeCompare(b.state.name));

  function write(): void {
    const { game, table } = active.sheet();
    ask({
      title: 'A new creature',
      help: 'Fill its sheet in once, and make as many foes from it as you like.',
      fields: [{ kind: 'text', key: 'name', label: 'Name' }],
      submit: 'Begin',
      onSubmit: async (values) =>
        navigate(
          `/character/${await createCharacter(library(), { game, table, role: 'bestiary', name: values.text('name') })}`,
        ),
    });
  }

  return (
    <Show when={library().runs(active.sheet().table)}>
      <Section title="Add foes">
        <ul class="rows" aria-label="Bestiary">
          <For each={creatures()}>
            {(creature) => (
              <li class="row">
                <A href={`/character/${creature.id}`} class="grow">
                  {library() && creature.state.name} <small>In the bestiary</small>
                </A>
                <AddButton
                  label={`Add ${creature.state.name}`}
                  onPress={() => active.play(addFoes, { like: creature.state as CombatSheet })}
                />
              </li>
            )}
          </For>
        </ul>
        <div class="actions">
          <Button onPress={() => active.play(addMinorFoes, {})}>A minor foe</Button>
          <Button onPress={write}>A new creature</Button>
          <A class="button" href={`${importPath(active.sheet().game, active.sheet().table)}&foes=1`}>
            Import foes
          </A>
        </div>
      </Section>
    </Show>
  );
}
