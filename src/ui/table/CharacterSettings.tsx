import { createSignal, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { PlayError } from '#engine/errors.ts';
import type { Option, Values } from '#engine/field.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import {
  archive,
  changeTable,
  destinationOf,
  goByName,
  renameCharacter,
  setRole,
} from '#games/common/character-commands.ts';
import { createTableLike } from '#play/create.ts';
import { moveWarnings, tableOption } from '#play/table-options.ts';
import { CreationButtons } from '#ui/creation/CreationOffer.tsx';
import { CharacterBackups } from '#ui/keeping/CharacterBackups.tsx';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { BY_NAME, namingField } from '#ui/kit/table-field.ts';
import { LookDialog } from './lazy.ts';

const NEW_TABLE = { id: 'new', label: 'A new table', detail: 'Private to this phone, and on the same date' };

export function CharacterSettings(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const [isStyling, setStyling] = createSignal(false);
  const otherTables = (): Option[] =>
    [...library().tables.values()]
      .filter(({ id, state }) => state.game === active.sheet().game && id !== active.sheet().table)
      .map(({ id, state }) => {
        const option = tableOption(library(), id);
        return { ...option, detail: `${option.detail} · ${active.game.calendar.format(state.day)}` };
      });

  const isNamed = (): boolean => active.sheet().namedAt === active.sheet().table;
  const canBeNamed = (): boolean =>
    active.sheet().role === 'party' && library().plays(active.id) && !!namingField(library(), active.sheet().table);

  const chosenIn = (values: Values): string | undefined =>
    values.text('table') === NEW_TABLE.id ? undefined : values.text('table');

  function move(): void {
    const isUnseated = library().whyApart(active.id) === 'unseated';
    ask({
      title: 'Move to another table',
      help: 'The scene’s effects end, and every deadline stays as many days away.',
      fields: [
        {
          kind: 'one',
          key: 'table',
          label: 'Table',
          options: isUnseated ? [NEW_TABLE, ...otherTables()] : [...otherTables(), NEW_TABLE],
        },
        (above) => {
          const to = chosenIn(above);
          const hint = moveWarnings(library(), active.id, to).join(' ');
          return [
            to !== undefined && namingField(library(), to),
            hint !== '' && { kind: 'toggle', key: 'sure', label: 'I am sure', hint },
          ];
        },
      ],
      submit: 'Move',
      async onSubmit(values) {
        if (values.has('sure') && !values.flag('sure')) throw new PlayError('Turn on “I am sure” first.');
        const to = chosenIn(values) ?? (await createTableLike(library(), active.sheet().table));
        const destination = destinationOf(library().tableOf(to));
        return active.play(changeTable, { ...destination, isNamed: values.flag('isNamed') });
      },
    });
  }

  return (
    <>
      <Section title={active.sheet().name}>
        <div class="button-grid">
          <Button onPress={() => active.play(renameCharacter, {})}>Rename</Button>
          <Button onPress={() => setStyling(true)}>Colour and portrait</Button>
          <Button onPress={() => active.play(archive, { archived: !active.sheet().archived })}>
            {active.sheet().archived ? 'Bring back' : 'Archive'}
          </Button>
          <Button onPress={move}>Change table</Button>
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
