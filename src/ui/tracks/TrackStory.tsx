import { createMemo, For, type JSX, onMount, Show } from 'solid-js';
import { nameKey } from '#engine/words.ts';
import type { Track } from '#packs/format/parts.ts';
import { type TrackedEvent, trackedLayer, untracked, valueOn } from '#packs/play/tracked.ts';
import { sourceOf } from '#play/echoes.ts';
import { nameRun } from '#play/story.ts';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { usePacks } from './active.ts';

/** How one of the table's tracks came to stand where it does. A character's are among its figures. */
export function TrackStory(props: { track: Track; onClose(): void }): JSX.Element {
  const [active, { library }] = [usePacks(), useSkein()];
  const home = props.track.isSecret ? active.id : active.world().tableId;
  onMount(() => library().loadPast([home]));
  const moves = createMemo(() => {
    const thread = library().thread(home);
    let state = untracked;
    return thread.entries.flatMap((entry) =>
      (thread.eventsOf(entry) as TrackedEvent[]).flatMap((event) => {
        if (
          !(event.type === 'pack.track-changed' || event.type === 'pack.track-set') ||
          nameKey(event.name) !== nameKey(props.track.name)
        )
          return [];
        state = trackedLayer.evolve(state, event);
        return {
          entry,
          told: trackedLayer.tell(event),
          value: valueOn(state, event.name) ?? 0,
        };
      }),
    );
  });
  const values = (): number[] => [props.track.start, ...moves().map(({ value }) => value)];
  const [least, most] = [(): number => Math.min(...values()), (): number => Math.max(...values())];
  const line = (): string =>
    `M0 ${-props.track.start}${values()
      .map((value, place) => `V${-value}H${place + 1}`)
      .join('')}`;
  return (
    <Dialog title={`${props.track.name}: why ${values().at(-1)}?`} onClose={props.onClose}>
      <Show when={most() > least()}>
        <svg
          class="track-chart"
          viewBox={`0 ${-most()} ${values().length} ${most() - least()}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`It has stood from ${least()} to ${most()}.`}
        >
          <path d={line()} />
        </svg>
      </Show>
      <ul class="rows">
        <For each={moves().toReversed()} fallback={<li class="row">Nothing has changed it yet.</li>}>
          {({ entry, told }) => (
            <li class="row">
              <span class="grow">
                {told}
                <small>
                  {nameRun(library(), sourceOf(library(), entry) ?? entry, home)} · Session {entry.commit.when.session}{' '}
                  · {active.game.calendar.format(entry.commit.when.day)}
                </small>
              </span>
            </li>
          )}
        </For>
      </ul>
    </Dialog>
  );
}
