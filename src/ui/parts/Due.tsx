import { For, type JSX, Show } from 'solid-js';
import type { Character, CharacterEvent } from '#games/table/character.ts';
import type { Table } from '#games/table/table.ts';
import { isOffer } from '#machines/prompt.ts';
import { countFromAfar, DueFromAfar } from '../sharing/DueFromAfar.tsx';
import { useSeat } from '../shell/seat.ts';
import { Button } from './Button.tsx';
import { DueCard } from './DueCard.tsx';
import { Section } from './Section.tsx';

export { DueCard };

/** What a character's first screen opens on: what other phones wait for, parked runs, loose ends, then the game's own `DueCard`s. */
export function Due(props: { count: number; children?: JSX.Element }): JSX.Element {
  const seat = useSeat<Character, Table, CharacterEvent>();
  const parked = () =>
    seat.parked().filter(({ ticket, prompts }) => ticket.id !== seat.run()?.ticket.id && !prompts.some(isOffer));
  const looseEnds = (): [string, string][] => [...seat.sheet().looseEnds];
  return (
    <Show
      when={props.count + countFromAfar(seat) + parked().length + looseEnds().length > 0}
      fallback={<p class="nothing-due">Nothing is due.</p>}
    >
      <Section title="Due">
        <ul class="stack">
          <DueFromAfar />
          <For each={parked()}>
            {(run) => (
              <DueCard title={`${run.title} is parked`} detail={run.prompts[0]?.title ?? 'It cannot be resumed.'}>
                <Button kind="primary" onPress={() => seat.show(run.ticket)}>
                  Resume
                </Button>
              </DueCard>
            )}
          </For>
          <For each={looseEnds()}>
            {([run, owed]) => (
              <DueCard title="Left unfinished" detail={`${owed}. Settle it at the table, and correct the sheet.`}>
                <Button onPress={() => seat.edit('Loose end', [{ type: 'character.loose-end-tied', run, owed }])}>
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
