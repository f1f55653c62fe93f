import { For, type JSX, Show } from 'solid-js';
import type { Character, CharacterEvent } from '#engine/character.ts';
import { isOffer } from '#engine/prompt.ts';
import type { Table } from '#engine/table.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { countFromOtherPhones, FromOtherPhones } from './FromOtherPhones.tsx';

export { DueCard };

/** What a character's first screen opens on: what other phones wait for, parked runs, loose ends, then the game's own `DueCard`s. */
export function Due(props: { count: number; children?: JSX.Element }): JSX.Element {
  const active = useActiveCharacter<Character, Table, CharacterEvent>();
  const parked = () =>
    active.parked().filter(({ ticket, prompts }) => ticket.id !== active.run()?.ticket.id && !prompts.some(isOffer));
  const looseEnds = (): [string, string][] => [...active.sheet().looseEnds];
  return (
    <Show
      when={props.count + countFromOtherPhones(active) + parked().length + looseEnds().length > 0}
      fallback={<p class="nothing-due">Nothing is due.</p>}
    >
      <Section title="Due">
        <ul class="stack">
          <FromOtherPhones />
          <For each={parked()}>
            {(run) => (
              <DueCard title={`${run.title} is parked`} detail={run.prompts[0]?.title ?? 'It cannot be resumed.'}>
                <Button kind="primary" onPress={() => active.show(run.ticket)}>
                  Resume
                </Button>
              </DueCard>
            )}
          </For>
          <For each={looseEnds()}>
            {([run, owed]) => (
              <DueCard title="Left unfinished" detail={`${owed}. Settle it at the table, and correct the sheet.`}>
                <Button onPress={() => active.edit('Loose end', [{ type: 'character.loose-end-tied', run, owed }])}>
                  It is settled
                </Button>
              </DueCard>
            )}
          </For>
          {props.children}
        </ul>
      </Section>
    </Show>
  );
}
