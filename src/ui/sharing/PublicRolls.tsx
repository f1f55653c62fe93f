import { createMemo, Index, type JSX, Show } from 'solid-js';
import { nameFaces } from '#engine/shared-table.ts';
import { sayNamed } from '#play/people.ts';
import { latestRolls, nameRoll } from '#play/verdicts.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';

import './public-rolls.css';

const SHOWN = 8;

export function PublicRolls(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const rolls = createMemo(() => {
    const table = library().tableOf(props.table);
    return latestRolls(table, table.state.session).slice(0, SHOWN);
  });
  return (
    <Show when={rolls().length > 0}>
      <Section title="Latest rolls">
        <ul class="rows">
          <Index each={rolls()}>
            {(roll) => (
              <li class="row public-roll" classList={{ undone: roll().isUndone }}>
                <span class="grow">
                  <small>
                    {nameRoll(library(), roll())}
                    {roll().isUndone && ' · undone'}
                  </small>{' '}
                  <b>{sayNamed(library(), roll().result, roll().entry)}</b>
                </span>
                <span class="faces">{nameFaces(roll())}</span>
              </li>
            )}
          </Index>
        </ul>
      </Section>
    </Show>
  );
}
