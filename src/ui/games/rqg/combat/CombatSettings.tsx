import { type JSX, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { keepInBestiary } from '#games/rqg/combat/foe-commands.ts';
import { fumbleTable, typeFumbleTable } from '#games/rqg/combat/fumble-table.ts';
import { editNumbers } from '#games/rqg/core/editable-commands.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useCombat } from './active.ts';

export function CombatSettings(): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const rows = (): number => Object.keys(fumbleTable(active.world())?.table.rows ?? {}).length;
  return (
    <Section title="Fights and magic">
      <ul class="rows">
        <ActionRow
          label="Fumble table"
          detail={rows() > 0 ? counted(rows(), 'row') : 'Type your group’s own'}
          onPress={() => active.play(typeFumbleTable, {})}
        />
        <ActionRow
          label="Healing, spells and POW gain"
          detail="The numbers that your table can change"
          onPress={() => active.play(editNumbers, {})}
        />
        <Show when={active.sheet().role !== 'bestiary' && library().runs(active.sheet().table)}>
          <ActionRow
            label="Copy to the bestiary"
            detail={`To make foes like ${active.sheet().name}`}
            onPress={() => active.play(keepInBestiary, {})}
          />
        </Show>
      </ul>
    </Section>
  );
}
