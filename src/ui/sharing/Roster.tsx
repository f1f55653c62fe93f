import { For, type JSX, Show } from 'solid-js';
import type { Option } from '#engine/field.ts';
import type { Table } from '#engine/table.ts';
import { callForRoll } from '#games/common/remote-commands.ts';
import { createCharacter } from '#play/create.ts';
import { Button } from '#ui/kit/Button.tsx';
import { CharacterLink } from '#ui/kit/CharacterLink.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { bringable } from './Arrival.tsx';
import type { At } from './shared-table.ts';

/** The characters that this phone can read: for the gamemaster, all of them. */
export function Roster(props: At): JSX.Element {
  const skein = useSkein();
  const { library } = skein;
  const table = (): Table => library().tableOf(props.table).state;

  const seated = () =>
    library()
      .seatedAt(props.table)
      .filter(({ id }) => !library().isHandedOver(id));
  const characters = (): Option[] => seated().map(({ id, state }) => ({ id, label: state.name }));
  const playerOf = (character: string): string | undefined =>
    props.sharing.replicator.keyring.seatOf(character)?.player;

  function noteOn(character: string): string {
    const { members, asks, requests } = table();
    const called = [...asks.values()]
      .filter((each) => each.character === character)
      .map(({ title }) => `owes a roll: ${title}`);
    const hasRequest = [...requests.values()].some((each) => each.character === character);
    return [members.get(playerOf(character) ?? props.role.me), ...called, hasRequest && 'a change is waiting']
      .filter(Boolean)
      .join(' · ');
  }

  function hand(): void {
    const members = props.sharing.membersOf(props.table).map(([id, label]) => ({ id, label }));
    ask({
      title: 'Hand a character over',
      help: 'The new player can read its whole history. Whoever had it reads nothing new, so sync with them first.',
      fields: [
        { kind: 'one', key: 'character', label: 'Character', options: characters() },
        { kind: 'one', key: 'member', label: 'To', options: members },
      ],
      submit: 'Hand over',
      onSubmit: (values) => props.sharing.hand(values.text('character'), values.text('member')),
    });
  }

  function add(): void {
    const options = bringable(library(), props.sharing, props.table);
    ask({
      title: 'Add a character',
      help: 'The gamemaster can read its whole history. Other players cannot.',
      fields: [
        options.length > 0 && {
          kind: 'one',
          key: 'character',
          label: 'Bring',
          options: [{ id: '', label: 'A new one' }, ...options],
        },
        (above) => [above.text('character') === '' && { kind: 'text', key: 'name', label: 'Name' }],
      ],
      submit: 'Add',
      onSubmit: (values) =>
        values.text('character')
          ? props.sharing.bring(values.text('character'), props.table)
          : createCharacter(library(), { game: table().game, table: props.table, name: values.text('name') }),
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
      <ul class="rows">
        <For each={seated()}>{({ id }) => <CharacterLink id={id} note={noteOn(id)} />}</For>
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
          <Button onPress={hand}>Hand one over</Button>
        </Show>
        <Button onPress={add}>Add a character</Button>
      </div>
    </Section>
  );
}
