import { createMemo, For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import { counted } from '#engine/words.ts';
import { KIND_NAMES } from '#games/fate/sheet.ts';
import type { Aspect } from '#games/fate/state.ts';
import { stepOf } from '#play/step.ts';
import { As } from '#ui/kit/As.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useFate } from './active.ts';
import { CompelButton } from './FatePoints.tsx';

function Hooks(): JSX.Element {
  const active = useFate();
  const aspects = (): Aspect[] =>
    [...active.sheet().aspects.values()].filter(
      ({ kind, text, corruption }) => text && (corruption || kind === 'concept' || kind === 'trouble'),
    );
  // The table hears of a roll only once it stands, but the gamemaster has a say before that.
  const rolling = (): string[] =>
    active.parked().flatMap(({ title, steps }) => {
      const upshot = steps.map(stepOf).findLast((step) => step?.upshot)?.upshot;
      return upshot ? `${title}, so far: ${say(upshot.text)}. ${say(upshot.detail)}` : [];
    });
  return (
    <Show when={!active.sheet().gone}>
      <li class="row">
        <span class="grow">
          <b>{active.sheet().name}</b> · {counted(active.sheet().fatePoints, 'fate point')}
          <For each={aspects()}>
            {({ kind, text, corruption }) => (
              <small classList={{ twisted: corruption !== undefined }}>
                {corruption ? 'Corrupted' : KIND_NAMES[kind]}: <em>{text}</em>
              </small>
            )}
          </For>
          <Show when={active.sheet().compels.size > 0}>
            <small>
              <b>A compel waits for their answer.</b>
            </small>
          </Show>
          <For each={rolling()}>
            {(line) => (
              <small>
                <b>{line}</b>
              </small>
            )}
          </For>
        </span>
        <CompelButton label={`Compel ${active.sheet().name}`} />
      </li>
    </Show>
  );
}

/** What the gamemaster's screen leads with: who can be compelled, and on what. */
export function Overview(): JSX.Element {
  const [active, { library }] = [useFate(), useSkein()];
  const party = createMemo(() =>
    library()
      .seatedAt(active.sheet().table)
      .flatMap(({ id, state }) => (state.role === 'party' && !library().isHandedOver(id) ? id : [])),
  );
  return (
    <Show when={party().length > 0}>
      <Section title="Aspects to compel">
        <ul class="rows to-compel">
          <For each={party()}>
            {(id) => (
              <As id={id}>
                <Hooks />
              </As>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
