import { For, type JSX, Show } from 'solid-js';
import type { Character, CharacterEvent } from '#games/table/character.ts';
import type { Table } from '#games/table/table.ts';
import { isOffer } from '#machines/prompt.ts';
import { useSeat } from '../shell/seat.ts';
import { Button } from './Button.tsx';
import { Section } from './Section.tsx';
import './due.css';

interface CardProps {
  title: string;
  detail?: string;
  urgent?: boolean;
  /** The buttons that settle it. */
  children?: JSX.Element;
}

export function DueCard(props: CardProps): JSX.Element {
  return (
    <li class="due-card" classList={{ urgent: props.urgent }}>
      <h3>{props.title}</h3>
      <small>{props.detail}</small>
      <div class="actions">{props.children}</div>
    </li>
  );
}

/** What a character's first screen opens on: parked runs, loose ends, then the game's own `DueCard`s. */
export function Due(props: { count: number; children?: JSX.Element }): JSX.Element {
  const seat = useSeat<Character, Table, CharacterEvent>();
  const parked = () =>
    seat.parked().filter(({ ticket, prompts }) => ticket.id !== seat.run()?.ticket.id && !prompts.some(isOffer));
  const looseEnds = (): [string, string][] => [...seat.sheet().looseEnds];
  return (
    <Show
      when={props.count + parked().length + looseEnds().length > 0}
      fallback={<p class="nothing-due">Nothing is due.</p>}
    >
      <Section title="Due">
        <ul class="stack">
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
