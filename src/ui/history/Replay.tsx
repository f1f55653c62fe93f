import { A, useNavigate } from '@solidjs/router';
import GitBranch from 'lucide-solid/icons/git-branch';
import GitCompare from 'lucide-solid/icons/git-compare-arrows';
import X from 'lucide-solid/icons/x';
import { createComputed, createEffect, createMemo, createSignal, For, type JSX, on, onCleanup, Show } from 'solid-js';
import { passagesOf } from '#play/story.ts';
import { branch } from '#replay/branch.ts';
import { tellStep } from '#replay/episodes.ts';
import { entryAt, momentNamed, stopsOf, worldAt } from '#replay/moments.ts';
import { compare } from '#replay/trace.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { notify } from '#ui/kit/notices.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { Compare } from './Compare.tsx';
import { usePast } from './past.ts';
import { Scrubber } from './Scrubber.tsx';
import { Shift } from './Shift.tsx';
import { interceptTaps } from './taps.ts';
import { WholeSheet } from './WholeSheet.tsx';
import { Why } from './Why.tsx';
import './replay.css';

/** Browsers limit how often a page may rewrite its address, so it waits for the thumb to rest. */
const ADDRESS_DELAY_MS = 350;

function AtMoment(props: { moment: number; onMove(moment: number): void }): JSX.Element {
  const active = useActiveCharacter();
  const past = usePast();
  const { library } = useSkein();
  const navigate = useNavigate();
  const [asked, setAsked] = createSignal<string>();
  const [comparing, setComparing] = createSignal(false);
  const [playing, setPlaying] = createSignal(false);

  const stops = createMemo(() => stopsOf(past.thread()));
  const world = createMemo(() => worldAt(library(), active.id, props.moment));
  const previous = createMemo(() => stops().findLast((stop) => stop < props.moment));
  const changes = createMemo(() =>
    compare(past.figures, worldAt(library(), active.id, previous() ?? props.moment), world()),
  );
  const entry = () => entryAt(past.thread(), props.moment);
  const title = (): string => past.titleAt(entry());

  function told(): string {
    if (past.thread().struck(entry())) return 'This was taken back, so the sheet shows nothing of it.';
    const steps = past.thread().entries.slice(previous(), props.moment);
    return passagesOf(library(), steps)
      .filter(({ struck }) => !struck)
      .flatMap(({ step, sentences }) => [tellStep(step ?? {}, title())?.concat('.') ?? [], sentences].flat())
      .join(' ');
  }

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
      submit: 'Branch',
      onSubmit: async (values) =>
        navigate(`/character/${await branch(library(), active.id, props.moment, values.text('name'))}`),
    });
  }

  return (
    <>
      <p class="muted">The sheet as it was. Tap a number to ask why.</p>
      <WholeSheet following={playing()} world={world()} lit={changes().map(({ figure }) => figure.name)} />
      <section class="replay-bar" aria-label="Replay">
        <header>
          <h2>{title()}</h2>
          <small>Session {world().table.session}</small> <small class="date">{past.dateOf(world().table)}</small>
          <A class="button icon" href={past.href()} aria-label="Back to the timeline">
            <X />
          </A>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="told" tabindex="0" role="log" aria-label="What happened" aria-live={playing() ? 'off' : 'polite'}>
          <ul>
            <For each={changes().filter(({ from, to }) => typeof from === 'number' && typeof to === 'number')}>
              {(change) => (
                <li>
                  {change.figure.name} <Shift of={change} />
                </li>
              )}
            </For>
          </ul>
          <p>{told()}</p>
        </div>
        <Scrubber stops={stops()} moment={props.moment} onMove={props.onMove} playing={playing()} onPlay={setPlaying}>
          <Button kind="quiet" onPress={openComparison}>
            <GitCompare /> Compare
          </Button>
          <Button kind="quiet" onPress={whatIf}>
            <GitBranch /> What if
          </Button>
        </Scrubber>
      </section>
      <Show when={asked()}>
        {(name) => <Why name={name()} world={world()} moment={props.moment} onClose={() => setAsked(undefined)} />}
      </Show>
      <Show when={comparing()}>
        <Compare stops={stops()} moment={props.moment} onClose={() => setComparing(false)} />
      </Show>
    </>
  );
}

/** The whole sheet at the moment that an address names, with the means to move through time. */
export function Replay(props: { at: string }): JSX.Element {
  const past = usePast();
  const navigate = useNavigate();
  const [commit, setCommit] = createSignal(props.at);
  const moment = createMemo(() => momentNamed(past.thread(), commit()));

  createComputed(on(() => props.at, setCommit));
  createEffect(() => {
    if (commit() === props.at) return;
    const timer = setTimeout(navigate, ADDRESS_DELAY_MS, past.href({ at: commit() }), { replace: true, scroll: false });
    onCleanup(() => clearTimeout(timer));
  });

  return (
    <Show when={moment()} fallback={<p class="banner">That moment is not on this device.</p>}>
      {(found) => <AtMoment moment={found()} onMove={(to) => setCommit(entryAt(past.thread(), to).commit.id)} />}
    </Show>
  );
}
