import { createMemo, For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import { nameFaces } from '#engine/shared-table.ts';
import { sayNamed } from '#play/people.ts';
import { latestVerdicts } from '#play/verdicts.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';

const SHOWN = 8;

export function PublicRolls(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const rolls = createMemo(() => latestVerdicts(library().tableOf(props.table)).slice(0, SHOWN));
  return (
    <Show when={rolls().length > 0}>
      <Section title="Latest rolls">
        <ul class="rows">
          <For each={rolls()}>
            {(roll) => (
              <li class="row">
                <span class="grow">
                  {sayNamed(library(), roll.result, roll.entry)}{' '}
                  <small>
                    {say(roll.name)} rolled {sayNamed(library(), roll.title, roll.entry)}
                  </small>
                </span>
                <span class="rating">{nameFaces(roll)}</span>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
