import { For, type JSX, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { isCleanIn, isFull, warningOf, whyGone } from '#games/fate/corruption.ts';
import { FATE } from '#games/fate/phrases.ts';
import { correctClock } from '#games/fate/sheet-commands.ts';
import { mark, markForAnyCause } from '#machines/fate/mark.ts';
import { Button } from '#ui/kit/Button.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { useFate } from './active.ts';
import { ClockFace } from './ClockFace.tsx';

const CAUSES = [
  { label: 'Spell', cause: FATE.spell },
  { label: 'Old tech', cause: FATE.technology },
  { label: 'Horror', cause: FATE.horror },
];

export function Clock(): JSX.Element {
  const active = useFate();
  function warning(): string | undefined {
    const { carried } = active.sheet();
    if (!isFull(active.sheet())) return warningOf(active.sheet());
    return `The clock is full${carried > 0 ? `, with ${counted(carried, 'more mark')} to land` : ''}.`;
  }
  return (
    <section class="panel clock" classList={{ ominous: warning() !== undefined }} aria-label="Corruption">
      <header>
        <ClockFace filled={active.sheet().clock} />
        <div class="grow">
          <h2>Corruption</h2>
          <Show when={!active.sheet().gone}>
            <small>{isCleanIn(active.sheet(), active.table()) ? 'No mark this session' : 'Marked this session'}</small>
          </Show>
          <p class="warning" aria-live="polite">
            {warning()}
          </p>
        </div>
        <Show when={!active.sheet().gone}>
          <EditButton label="Correct the clock" onPress={() => active.play(correctClock, {})} />
        </Show>
      </header>
      <Show when={!active.sheet().gone}>
        <fieldset class="actions causes">
          <legend>Mark corruption for</legend>
          <For each={CAUSES}>
            {({ label, cause }) => (
              <Button onPress={() => active.playQuietly(mark, { cause, marks: 1 })}>{label}</Button>
            )}
          </For>
          <Button onPress={() => active.play(markForAnyCause, {})}>Other</Button>
        </fieldset>
      </Show>
    </section>
  );
}

/** Tops the sheet of a character who has left play. */
export function Gone(): JSX.Element {
  const active = useFate();
  return (
    <Show when={active.sheet().gone}>
      <div class="banner">
        <p>{whyGone(active.sheet())}</p>
        <Button onPress={() => active.play(correctClock, {})}>The gamemaster brings them back</Button>
      </div>
    </Show>
  );
}
