import { createSignal, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { archive, goByName, renameCharacter, setRole } from '#games/common/character-commands.ts';
import { CreationButtons } from '#ui/creation/CreationOffer.tsx';
import { CharacterBackups } from '#ui/keeping/CharacterBackups.tsx';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { BY_NAME, namingField } from '#ui/kit/table-field.ts';
import { askToChangeTable } from './change-table.ts';
import { LookDialog } from './lazy.ts';

export function CharacterSettings(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const [isStyling, setStyling] = createSignal(false);
  const isNamed = (): boolean => active.sheet().namedAt === active.sheet().table;
  const canBeNamed = (): boolean =>
    active.sheet().role === 'party' && library().plays(active.id) && !!namingField(library(), active.sheet().table);

  return (
    <>
      <Section title={active.sheet().name}>
        <div class="button-grid">
          <Button onPress={() => active.play(renameCharacter, {})}>Rename</Button>
          <Button onPress={() => setStyling(true)}>Colour and portrait</Button>
          <Button onPress={() => active.play(archive, { archived: !active.sheet().archived })}>
            {active.sheet().archived ? 'Bring back' : 'Archive'}
          </Button>
          <Button onPress={() => askToChangeTable(library(), active)}>Change table</Button>
          <CreationButtons />
          <Dynamic component={active.screens.Export} />
        </div>
        <Show when={canBeNamed()}>
          <div class="panel">
            <Switch
              label={BY_NAME.label}
              hint={BY_NAME.hint}
              on={isNamed()}
              onToggle={() => active.play(goByName, { isNamed: !isNamed() })}
            />
          </div>
        </Show>
        <Show when={active.sheet().role !== 'bestiary' && library().runs(active.sheet().table)}>
          <div class="panel">
            <Switch
              label={`Played by the ${gamemasterOf(active.game)}`}
              hint="Listed with the foes, and not with the party."
              on={active.sheet().role === 'foe'}
              onToggle={() => active.play(setRole, { role: active.sheet().role === 'foe' ? 'party' : 'foe' })}
            />
          </div>
        </Show>
      </Section>
      <Show when={isStyling()}>
        <LookDialog onClose={() => setStyling(false)} />
      </Show>
      <CharacterBackups />
    </>
  );
}
