import { useNavigate } from '@solidjs/router';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { isInPlay } from '#engine/character.ts';
import type { Option } from '#engine/field.ts';
import type { Table } from '#engine/table.ts';
import { callForRoll } from '#games/common/calling.ts';
import { createCharacter } from '#play/create.ts';
import { tellInbox } from '#play/inbox.ts';
import type { Library } from '#play/library.ts';
import type { Sharing } from '#play/sharing.ts';
import { keptApart } from '#sync/roster/hindrance.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { CharacterLink } from '#ui/kit/CharacterLink.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { importOffer } from '#ui/kit/import-offer.ts';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { ScreenLink } from '#ui/kit/ScreenLink.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { BY_NAME } from '#ui/kit/table-field.ts';
import type { At } from './shared-table.ts';

/** This phone's own characters that could come to a table. */
function bringable(library: Library, sharing: Sharing, table: string): Option[] {
  const [{ game }, { keyring }] = [library.tableOf(table).state, sharing.replicator];
  const shared = keyring.sharedWith(table);
  return [...library.characters.values()]
    .filter(({ state }) => state.game === game && isInPlay(state) && library.tables.has(state.table))
    .filter(({ id }) => !shared.includes(id) && keyring.plays(id))
    .map(({ id, state }) => ({ id, label: state.name }));
}

/** The characters that this phone can read: for the gamemaster, all of them. */
export function Characters(props: At): JSX.Element {
  const skein = useSkein();
  const { library } = skein;
  const table = (): Table => library().tableOf(props.table).state;

  const seated = () =>
    library()
      .seatedAt(props.table)
      .filter(
        ({ id }) =>
          props.sharing.replicator.keyring.sharedWith(props.table).includes(id) && !library().isHandedOver(id),
      );
  const roster = () => props.sharing.rosterOf(props.table);
  const characters = (): Option[] => seated().map(({ id, state }) => ({ id, label: state.name }));
  const playerOf = (character: string): string | undefined => roster().seats.get(character)?.body.player;

  function noteOn(character: string): string {
    const player = roster().members.get(playerOf(character) ?? props.role.me);
    return [player, tellInbox(library(), character)].filter(Boolean).join(' · ');
  }

  function hand(): void {
    const members = [...roster().members].map(([id, label]) => ({ id, label }));
    ask({
      title: 'Give a character to a player',
      help: 'The new player can read its whole history. Whoever has it now gets no more of its play, so sync with them first.',
      fields: [
        { kind: 'one', key: 'character', label: 'Character', options: characters(), initial: '' },
        { kind: 'one', key: 'member', label: 'To', options: members, initial: '' },
        (above) => [library().plays(above.text('character')) && !table().names.get(above.text('character')) && BY_NAME],
      ],
      submit: 'Hand over',
      onSubmit: (values) => props.sharing.hand(values.text('character'), values.text('member'), values.flag('isNamed')),
    });
  }

  const navigate = useNavigate();

  /** A player goes on to the sheet, where the game is. */
  function seat(character: string): void {
    if (!props.role.isGamemaster) navigate(`/character/${character}`);
  }

  async function bring(character: string, isNamed: boolean): Promise<void> {
    await props.sharing.bring(character, props.table, isNamed);
    seat(character);
  }

  const waiting = (): Option[] =>
    props.role.isGamemaster || seated().length > 0 ? [] : bringable(library(), props.sharing, props.table);
  const apart = (): string[] =>
    keptApart(props.sharing.replicator.keyring, props.table, props.role).filter(
      (id) => !waiting().some((each) => each.id === id),
    );
  const [goesByName, setGoesByName] = createSignal(true);

  function add(): void {
    const options = bringable(library(), props.sharing, props.table);
    ask({
      title: 'Add a character',
      help: `The ${props.gamemaster} can read its whole history. Other players cannot.`,
      fields: [
        options.length > 0 && {
          kind: 'one',
          key: 'character',
          label: 'Bring',
          options: [{ id: '', label: 'A new one' }, ...options],
        },
        (above) => [above.text('character') === '' && { kind: 'text', key: 'name', label: 'Name' }],
        BY_NAME,
      ],
      submit: 'Add',
      other: importOffer(navigate, table().game, props.table),
      async onSubmit(values) {
        const [name, isNamed] = [values.text('name'), values.flag('isNamed')];
        if (values.text('character')) return bring(values.text('character'), isNamed);
        seat(await createCharacter(library(), { game: table().game, table: props.table, name, isNamed }));
      },
    });
  }

  return (
    <Section title={props.role.isGamemaster ? 'Everyone' : 'Your characters'}>
      <p class="muted">
        {[
          `Game session ${table().session}, scene ${table().scene}`,
          library().gameOf(props.table).describeTable?.(table()),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <ul class="company">
        <For each={seated()}>{({ id }) => <CharacterLink id={id} note={noteOn(id)} />}</For>
      </ul>
      <Show when={waiting().length > 0}>
        <div class="panel">
          <Switch
            label={BY_NAME.label}
            hint={BY_NAME.hint}
            on={goesByName()}
            onToggle={() => setGoesByName(!goesByName())}
          />
        </div>
      </Show>
      <ul class="rows">
        <ScreenLink table={props.table} />
        <For each={waiting()}>
          {({ id, label }) => (
            <ActionRow
              label={`Bring ${label}`}
              detail={`The ${props.gamemaster} can then read its whole history`}
              onPress={() => bring(id, goesByName())}
            />
          )}
        </For>
        <For each={apart()}>
          {(id) => (
            <ActionRow
              label={`Sync ${library().characters.get(id)?.state.name ?? 'a forgotten character'} here`}
              detail="It is at this table, but its play is not reaching this phone"
              onPress={() => props.sharing.bring(id, props.table)}
            />
          )}
        </For>
      </ul>
      <div class="actions">
        <Show when={props.role.isGamemaster && seated().length > 0}>
          <Button
            kind="primary"
            class="wide"
            onPress={() => playQuietly(skein, props.table, { procedure: callForRoll, input: {} })}
          >
            Call for a roll
          </Button>
          <Button onPress={hand}>Give a character to a player</Button>
        </Show>
        <Button kind={props.role.isGamemaster || seated().length > 0 ? undefined : 'primary'} onPress={add}>
          Add a character
        </Button>
      </div>
    </Section>
  );
}
