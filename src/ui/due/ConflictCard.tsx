import type { JSX } from 'solid-js';
import { createResource, For, Show } from 'solid-js';
import type { Entry } from '#log/thread.ts';
import type { Conflict } from '#play/conflicts.ts';
import { phoneBehind } from '#play/people.ts';
import { countingAfter, resolveConflict } from '#play/resolution.ts';
import { nameRun, sentencesOf } from '#play/story.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { reportRun } from '#ui/kit/undoing.ts';
import './conflict.css';

const clock = new Intl.DateTimeFormat('en-GB', { weekday: 'short', hour: 'numeric', minute: 'numeric' });

const WORDS = {
  clash: {
    title: 'Changed on two phones',
    detail: 'They do not fit together. Until you choose, both count, in the order shown.',
  },
  rival: { title: 'Played on two phones', detail: 'The earlier stands, and this one is struck through.' },
  orphan: { title: 'Undone on another phone', detail: 'Play had already gone on from it.' },
};

function Side(props: { entries: readonly Entry[]; heading?: string; children?: JSX.Element }): JSX.Element {
  const { library } = useSkein();
  const first = (): Entry => props.entries[0] as Entry;
  const [ours] = createResource(() => library().store.writerOf(first().commit.thread));
  const where = (): string => (ours() === first().commit.writer ? 'This phone' : phoneBehind(library(), first()));
  function told(entry: Entry): string[] {
    const [model, { state }] = [library().modelOf(entry.commit.thread), library().thread(entry.commit.thread)];
    const typed = entry.events.flatMap((event) => model.footprint(event, state).flatMap(({ text }) => text ?? []));
    return typed.length > 0 ? typed : sentencesOf(library(), entry);
  }
  return (
    <div class="side">
      <p>
        <b>{[props.heading, nameRun(library(), first(), first().commit.thread)].filter(Boolean).join(': ')}</b>{' '}
        <span class="muted">
          {where()}, {clock.format(first().commit.wall)}
        </span>
      </p>
      <p class="told">{props.entries.flatMap(told).join(' ')}</p>
      {props.children}
    </div>
  );
}

/** Shows each side of a conflict, to be settled by picking one. */
export function ConflictCard(props: { conflict: Conflict; name?: string }): JSX.Element {
  const { library } = useSkein();
  const sides = () => props.conflict.sides;
  function words(): { title: string; detail: string } {
    const counting = countingAfter(library(), props.conflict);
    if (!counting) return WORDS[props.conflict.kind];
    const detail = `The earlier choice stands, and not the one below. What counts: ${counting.join(' ') || 'neither change.'}`;
    return { title: 'Settled on two phones', detail };
  }

  async function resolve(against: readonly Entry[] = []): Promise<void> {
    reportRun(library(), props.conflict.thread, await resolveConflict(library(), props.conflict, against));
  }

  return (
    <li class="due-card urgent conflict">
      <h3>{[props.name, words().title].filter(Boolean).join(': ')}</h3>
      <small>{words().detail}</small>
      <For each={sides()}>
        {(side, index) => (
          <Side
            entries={side}
            heading={props.conflict.kind === 'orphan' ? ['Undone', 'Since then'][index()] : undefined}
          >
            <Show when={props.conflict.kind === 'clash'}>
              <Button
                onPress={() =>
                  resolve(
                    sides()
                      .filter((other) => other !== side)
                      .flat(),
                  )
                }
              >
                Keep only this
              </Button>
            </Show>
          </Side>
        )}
      </For>
      <div class="actions">
        <Show when={props.conflict.kind === 'orphan'}>
          <Button onPress={() => resolve(sides().at(-1))}>Take that back too</Button>
        </Show>
        <Button onPress={() => resolve()}>
          {{ clash: 'Leave it as it is', rival: 'Understood', orphan: 'Let it stand' }[props.conflict.kind]}
        </Button>
      </div>
    </li>
  );
}
