import { createMemo, For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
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
            {({ name, title, faces, result, entry }) => (
              <li class="row">
                <span class="grow">
                  {sayNamed(library(), result, entry)}{' '}
                  <small>
                    {say(name)} rolled {sayNamed(library(), title, entry)}
                  </small>
                </span>
                <span class="rating">{faces.join(' ').replaceAll('-', '−')}</span>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
