import { For, type JSX, Show } from 'solid-js';
import type { Offer } from '#sync/roster/keyring.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import type { At } from './shared-table.ts';

/** What waits for the gamemaster's word: people at the door, and claims to characters that this phone already knows. */
export function Requests(props: At): JSX.Element {
  const { library } = useSkein();
  const roster = () => props.sharing.rosterOf(props.table);
  const knocks = () => props.sharing.knocksAt(props.table);
  function offers(): Offer[] {
    const { keyring } = props.sharing.replicator;
    return keyring
      .offersAt(props.table)
      .filter((offer) => !keyring.isDeclined(props.table, offer) && !library().tables.has(offer.character))
      .filter(({ character }) => !library().characters.get(character)?.state.isNotebook);
  }
  const nameOf = ({ character }: Offer): string => library().characters.get(character)?.state.name ?? 'a character';

  return (
    <Show when={knocks().length + offers().length > 0}>
      <Section title="Asking you">
        <ul class="stack">
          <For each={knocks()}>
            {({ member, name, invitation }) => (
              <DueCard title={`${name} asks to join`} detail="They have one of your invitations.">
                <Button onPress={() => props.sharing.withdraw(props.table, invitation)}>Turn away</Button>
                <Button kind="primary" onPress={() => props.sharing.admit(props.table, member)}>
                  Let them in
                </Button>
              </DueCard>
            )}
          </For>
          <For each={offers()}>
            {(offer) => (
              <DueCard
                title={`${roster().members.get(offer.player)} asks to play ${nameOf(offer)}`}
                detail="They would read all that this phone has of its history."
              >
                <Button onPress={() => props.sharing.decline(props.table, offer)}>Decline</Button>
                <Button kind="primary" onPress={() => props.sharing.grant(props.table, offer)}>
                  Hand it to them
                </Button>
              </DueCard>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
