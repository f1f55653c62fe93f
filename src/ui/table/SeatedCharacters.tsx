import { type JSX, Show } from 'solid-js';
import { companionsOf } from '#engine/companions.ts';
import { listed } from '#engine/words.ts';
import { renameTable } from '#games/common/table-commands.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { ScreenLink } from '#ui/kit/ScreenLink.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { TableLink } from '#ui/sharing/SharedTables.tsx';
import { AddCharacter } from './AddCharacter.tsx';
import { Company } from './Company.tsx';

/** Who sits at the table. */
export function SeatedCharacters(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const table = (): string => active.sheet().table;

  function elsewhere(): string[] {
    const { names, players, members } = active.table();
    return companionsOf(active.world())
      .filter(({ id, sheet }) => !sheet && names.has(id))
      .map(({ id, name }) => {
        const player = names.get(id) && members.get(players.get(id) ?? '');
        return player ? `${name} (${player})` : name;
      });
  }

  return (
    <Section
      title={active.table().name}
      aside={
        <Show when={library().runs(table())}>
          <EditButton label="Rename the table" onPress={() => active.play(renameTable, {})} />
        </Show>
      }
    >
      <Company table={table()} />
      <Show when={elsewhere().length > 0}>
        <p>On other phones: {listed(elsewhere())}.</p>
      </Show>
      <AddCharacter table={table()} />
      <ul class="rows">
        <ScreenLink table={table()} />
        <TableLink table={table()} />
      </ul>
    </Section>
  );
}
