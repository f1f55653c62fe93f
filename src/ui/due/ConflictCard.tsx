import type { JSX } from 'solid-js';
import { createMemo, createResource, For, Show } from 'solid-js';
import { type Change, changesBetween, type Figures } from '#engine/figures.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { isMoveOn, type TableEvent } from '#engine/table.ts';
import { listed } from '#engine/words.ts';
import type { Entry } from '#log/thread.ts';
import type { Conflict } from '#play/conflicts.ts';
import { isMine, personBehind, phoneBehind } from '#play/people.ts';
import { countingAfter, mayDrop, resolveConflict, settledFirst, stateWithout } from '#play/resolution.ts';
import { standingIn } from '#play/step.ts';
import { nameRun, sentencesOf } from '#play/story.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { reportRun } from '#ui/kit/undoing.ts';
import './conflict.css';

const clock = new Intl.DateTimeFormat('en-GB', { weekday: 'short', hour: 'numeric', minute: 'numeric' });

const WORDS = {
  clash: { title: 'Changed on two phones', detail: 'Until you choose, both count.' },
  rival: { title: 'Played on two phones', detail: 'It counts once, so the earlier stands.' },
  orphan: { title: 'Undone on another phone', detail: 'Play had already gone on from it.' },
};

const HEADINGS = { clash: [], rival: ['Not used'], orphan: ['Undone', 'Since then'] };

/** More than these are no help in choosing. */
const MOST_FIGURES = 2;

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
        <b>{[props.heading, where()].filter(Boolean).join(': ')}</b>{' '}
        <span class="muted">{clock.format(first().commit.wall)}</span>
      </p>
      <p class="told">{props.entries.flatMap(told).join(' ') || nameRun(library(), first(), first().commit.thread)}</p>
      {props.children}
    </div>
  );
}

/** Shows each side of a conflict, to be settled by picking one. */
export function ConflictCard(props: { conflict: Conflict; name?: string }): JSX.Element {
  const { library } = useSkein();
  const sides = () => props.conflict.sides;
  const allBut = (side: readonly Entry[]): Entry[] => sides().flatMap((other) => (other === side ? [] : other));

  /** For each side, how the numbers would change from what they now are if it alone were kept. */
  const outcomes = createMemo((): Change[][] => {
    const { kind, thread } = props.conflict;
    const [game, now] = [library().gameOf(thread), library().thread(thread).state];
    const kept = library().tables.has(thread) ? game.tableFigures : library().characters.has(thread) && game.figures;
    if (kind !== 'clash' || !kept) return [];
    const figures = kept as Figures<unknown>;
    return sides().map((side) =>
      changesBetween(figures, now, stateWithout(library(), props.conflict, allBut(side))).filter(
        ({ from, to }) => typeof from === 'number' && typeof to === 'number',
      ),
    );
  });
  const disputed = (): Change[] =>
    [...new Map(outcomes().flatMap((each) => each.map((change) => [change.name, change]))).values()].slice(
      0,
      MOST_FIGURES,
    );

  function keeping(side: readonly Entry[], place: number): string {
    const people = sides().map(([first]) => personBehind(library(), first as Entry));
    const person = new Set(people).size === people.length && people[place];
    const whose = !person ? 'only this' : isMine(library(), side[0] as Entry) ? 'mine' : `${person}’s`;
    const figures = disputed().map(
      ({ name, from }) => `${name} ${outcomes()[place]?.find((change) => change.name === name)?.to ?? from}`,
    );
    return [`Keep ${whose}`, figures.join(', ')].filter(Boolean).join(': ');
  }

  const counting = createMemo(() => countingAfter(library(), props.conflict));
  const isOfDates = (): boolean =>
    props.conflict.kind === 'clash' &&
    sides().every((side) => side.some(({ events }) => (events as TableEvent[]).some(isMoveOn)));
  /** The play that a rival lost to. */
  function standing(): Entry[] {
    const first = props.conflict.kind === 'rival' && !counting() && settledFirst(library(), props.conflict);
    return first ? standingIn(library().thread(props.conflict.thread), first.commit.run ?? '') : [];
  }
  function words(): { title: string; detail: string } {
    const { title, detail } = WORDS[props.conflict.kind];
    if (isOfDates()) return { title: 'Two phones moved the date', detail: 'Until you choose, the later date stands.' };
    if (standing().length > 0) {
      const played = nameRun(library(), standing()[0] as Entry, props.conflict.thread);
      return { title, detail: `${played} counts once, so the earlier stands.` };
    }
    if (!counting()) {
      const now = listed(disputed().map(({ name, from }) => `${name} is ${from}`));
      return { title, detail: now ? `Until you choose, ${now}.` : detail };
    }
    const [first, second] = [settledFirst(library(), props.conflict), sides()[0]?.[0] as Entry];
    const who = (entry?: Entry): string | undefined =>
      entry && (isMine(library(), entry) ? 'You' : personBehind(library(), entry));
    const lost = who(second) === 'You' ? 'Your' : who(second) ? `${who(second)}’s` : 'The later';
    return {
      title: 'Settled on two phones',
      detail: `${who(first) ?? 'One phone'} chose first. ${counting()?.join(' ') || 'Neither change counts.'} ${lost} choice was not used.`,
    };
  }

  async function resolve(against: readonly Entry[] = []): Promise<void> {
    reportRun(library(), props.conflict.thread, await resolveConflict(library(), props.conflict, against));
  }

  return (
    <li class="due-card urgent conflict">
      <h3>{[props.name, words().title].filter(Boolean).join(': ')}</h3>
      <small>{words().detail}</small>
      <Show when={standing().length > 0}>
        <Side entries={standing()} heading="Stands" />
      </Show>
      <For each={counting() ? [] : sides()}>
        {(side, index) => (
          <Side entries={side} heading={HEADINGS[props.conflict.kind][index()]}>
            <Show when={props.conflict.kind === 'clash'}>
              <Show
                when={mayDrop(library(), props.conflict, allBut(side))}
                fallback={
                  <small>
                    To keep only this, ask whoever made the other change, or the{' '}
                    {gamemasterOf(library().gameOf(props.conflict.thread))}.
                  </small>
                }
              >
                <Button onPress={() => resolve(allBut(side))}>{keeping(side, index())}</Button>
              </Show>
            </Show>
          </Side>
        )}
      </For>
      <div class="actions">
        <Show when={props.conflict.kind === 'orphan' && mayDrop(library(), props.conflict, sides().at(-1) ?? [])}>
          <Button onPress={() => resolve(sides().at(-1))}>Undo that too</Button>
        </Show>
        <Button onPress={() => resolve()}>
          {
            {
              clash: disputed().length > 0 || isOfDates() ? 'Leave it as it is' : 'Keep both',
              rival: 'Understood',
              orphan: 'Keep what came since',
            }[props.conflict.kind]
          }
        </Button>
      </div>
    </li>
  );
}
