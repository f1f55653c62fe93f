import { A, useNavigate } from '@solidjs/router';
import GitBranch from 'lucide-solid/icons/git-branch';
import GitCompare from 'lucide-solid/icons/git-compare-arrows';
import X from 'lucide-solid/icons/x';
import pLimit from 'p-limit';
import { createComputed, createEffect, createMemo, createSignal, For, type JSX, on, onCleanup, Show } from 'solid-js';
import type { Character } from '#engine/character.ts';
import type { World } from '#engine/world.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { branch } from '#replay/branch.ts';
import { fillsInSheet } from '#replay/data-entry.ts';
import { type Episode, episodeOf } from '#replay/episodes.ts';
import { gistOf, proseOf, substanceOf } from '#replay/gist.ts';
import { entryAt, worldAt } from '#replay/moments.ts';
import { type Past, stopsOf } from '#replay/past.ts';
import { titleOf } from '#replay/titles.ts';
import { compare, type Difference } from '#replay/trace.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { notify } from '#ui/kit/notices.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { createSlow } from '#ui/kit/slow.ts';
import { Compare } from './Compare.tsx';
import { createOwnPast, historyHref, START } from './past.ts';
import { Scrubber } from './Scrubber.tsx';
import { Shift } from './Shift.tsx';
import { interceptTaps } from './taps.ts';
import { WholeSheet } from './WholeSheet.tsx';
import { Why } from './Why.tsx';
import './replay.css';

/** Browsers limit how often a page may rewrite its address, so it waits for the thumb to rest. */
const ADDRESS_DELAY_MS = 350;

/** A moment, and what happened since the stop before it. */
interface Sight {
  readonly moment: number;
  readonly world: World;
  readonly title: string;
  readonly told: string;
  readonly changes: readonly Difference[];
}

/** What is written onto a new sheet is there to be seen, and needs no telling. */
function captionOf(threads: OpenThreads, world: World, episode: Episode, steps: Episode, title: string): string {
  if (fillsInSheet(world.game, episode)) return 'The sheet is filled in.';
  const lines = substanceOf(gistOf(threads, steps, title, 'everywhere'));
  return proseOf(episode[0]?.commit.run ? lines : lines.slice(0, 1));
}

async function sightOf(past: Past<Character>, moment: number, previous: number | undefined): Promise<Sight> {
  const threads = await past.stretch(previous ?? 1, moment);
  const [thread, world] = [threads.character(past.id), worldAt(threads, past.id, moment)];
  const entry = entryAt(thread, moment);
  const episode = episodeOf(thread, entry);
  const title = titleOf(threads, episode);
  const steps = Array.from({ length: moment - (previous ?? 0) }, (_, back) => entryAt(thread, moment - back)).reverse();
  const told = thread.struck(entry)
    ? 'This was taken back, so the sheet shows nothing of it.'
    : captionOf(
        threads,
        world,
        episode,
        steps.filter((step) => !thread.struck(step) && !step.commit.retracts),
        title,
      );
  const changes = previous ? compare(world.game.figures, worldAt(threads, past.id, previous), world) : [];
  return { moment, world, title, told, changes };
}

interface Props {
  past: Past<Character>;
  stops: readonly number[];
  /** Where the thumb is. The sight follows it. */
  moment: number;
  sight: Sight;
  onMove(moment: number): void;
}

function AtMoment(props: Props): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const navigate = useNavigate();
  const [asked, setAsked] = createSignal<string>();
  const [comparing, setComparing] = createSignal(false);
  const [playing, setPlaying] = createSignal(false);

  const world = (): World => props.sight.world;
  const changes = (): readonly Difference[] => props.sight.changes;

  active.show(undefined);
  interceptTaps('.whole-sheet', (figure) => {
    setPlaying(false);
    if (figure === undefined) notify({ text: 'This is the sheet as it was. To play on from here, ask “What if”.' });
    else setAsked(figure);
  });

  function openComparison(): void {
    setPlaying(false);
    setComparing(true);
  }

  function whatIf(): void {
    setPlaying(false);
    ask({
      title: 'What if?',
      help: `A new character plays on from this moment, at a table of its own. ${active.sheet().name} stays untouched.`,
      fields: [{ kind: 'text', key: 'name', label: 'Name', initial: `${world().sheet.name} (what if)` }],
      submit: 'Play from here',
      onSubmit: async (values) =>
        navigate(`/character/${await branch(library(), active.id, props.sight.moment, values.text('name'))}`),
    });
  }

  return (
    <>
      <p class="muted">The sheet as it was. Tap a number to ask why.</p>
      <WholeSheet following={playing()} world={world()} lit={changes().map(({ figure }) => figure.name)} />
      <section class="replay-bar" aria-label="Replay">
        <header>
          <h2>{props.sight.title}</h2>
          <small>Session {world().table.session}</small>{' '}
          <small class="date">{active.game.calendar.format(world().table.day)}</small>
          <A class="button icon" href={historyHref(active.id)} aria-label="Back to the timeline">
            <X />
          </A>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="told" tabindex="0" role="log" aria-label="What happened" aria-live={playing() ? 'off' : 'polite'}>
          <p>{props.sight.told}</p>
          <ul>
            <For each={changes().filter(({ from, to }) => typeof from === 'number' && typeof to === 'number')}>
              {(change) => (
                <li>
                  {change.figure.name} <Shift of={change} />
                </li>
              )}
            </For>
          </ul>
        </div>
        <Scrubber
          past={props.past}
          stops={props.stops}
          moment={props.moment}
          onMove={props.onMove}
          playing={playing()}
          onPlay={setPlaying}
        >
          <Button kind="quiet" onPress={openComparison}>
            <GitCompare /> Compare
          </Button>
          <Button kind="quiet" onPress={whatIf}>
            <GitBranch /> What if
          </Button>
        </Scrubber>
      </section>
      <Show when={asked()}>
        {(name) => (
          <Why
            past={props.past}
            name={name()}
            world={world()}
            moment={props.sight.moment}
            onClose={() => setAsked(undefined)}
          />
        )}
      </Show>
      <Show when={comparing()}>
        <Compare past={props.past} stops={props.stops} moment={props.moment} onClose={() => setComparing(false)} />
      </Show>
    </>
  );
}

/** The whole sheet at the moment that an address names, with the means to move through time. */
export function Replay(props: { at: string }): JSX.Element {
  const [{ id }, past] = [useActiveCharacter(), createOwnPast()];
  const navigate = useNavigate();
  const [commit, setCommit] = createSignal(props.at);
  const moment = createMemo(() => (commit() === START ? 1 : past()?.momentNamed(commit())));
  const stops = createMemo(() => stopsOf(past()?.lines ?? []));
  // A thumb passes many moments while one is opened, and only the last of them is worth opening next.
  const inTurn = pLimit(1);
  const sight = createSlow((signal) => {
    const [whole, at] = [past(), moment()];
    const previous = stops().findLast((stop) => stop < (at ?? 0));
    return whole && at ? inTurn(() => (signal.aborted ? undefined : sightOf(whole, at, previous))) : undefined;
  });

  createComputed(on(() => props.at, setCommit));
  createEffect(() => {
    if (commit() === props.at) return;
    const timer = setTimeout(navigate, ADDRESS_DELAY_MS, historyHref(id, { at: commit() }), {
      replace: true,
      scroll: false,
    });
    onCleanup(() => clearTimeout(timer));
  });

  return (
    <Show
      when={moment() !== undefined && sight()}
      fallback={<p class="banner">{past() && !moment() ? 'That moment is not on this device.' : 'Looking back…'}</p>}
    >
      {(seen) => (
        <AtMoment
          past={past() as Past<Character>}
          stops={stops()}
          moment={moment() ?? 1}
          sight={seen()}
          onMove={(to) => setCommit(past()?.lines[to - 1]?.[0] ?? START)}
        />
      )}
    </Show>
  );
}
